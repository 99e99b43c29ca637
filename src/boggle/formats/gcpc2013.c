// GCPC 2013 Boggle: one word list, and then 4x4 boards. Each gets its score, its longest word and
// the number of words found.
#include <inttypes.h>

#include "base/memory.h"
#include "boggle/practice/explain.h"
#include "boggle/practice/generate_game.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/mistakes.h"
#include "boggle/practice/simplify.h"
#include "boggle/solve/search.h"
#include "input/cases.h"

enum { MOST_BOARDS = 29, MOST_WORDS = 299999 };

static const struct field board_count = {
    .name = "the number of boards",
    .gap = "\n\n",
    .statement_min = 2,
    .statement_max = MOST_BOARDS,
    .hard_max = CASE_LIMIT,
    .counts_cases = true,
};

static const struct statement statement = {
    .side = SEARCH_SIDE,
    .repeats = REPEATS_DISPUTED,
    .is_scored = true,
    .word_count = {.name = "the number of words",
                   .gap = "",
                   .statement_min = 2,
                   .statement_max = MOST_WORDS,
                   .hard_max = LIST_LIMIT},
    .word = {.name = "a word", .gap = "\n", .statement_min = 1, .statement_max = 8},
};

static bool read_head(struct cases *cases)
{
    struct reader *reader = cases->reader;
    struct case_data *game = cases->current;
    uint32_t count;
    return read_first_number(reader, &statement.word_count, &count) &&
           read_words(reader, &statement.word, count, &game->words) &&
           read_number(reader, &board_count, &cases->count);
}

// The statement promises a word on every board, which is checked only while validating.
static bool read_case(struct case_data *game, struct reader *reader)
{
    if (!read_board(game, reader, reader->case_number == 1 ? "\n" : "\n\n"))
        return false;
    uint64_t first_line = reader->line < statement.side ? 1 : reader->line - (statement.side - 1);
    struct token board = {game->board.tiles, cell_count(&game->board), {first_line, 1}};
    if (reader->validation && find_words(&game->finder, &game->board) && !game->finder.found.count)
        note_violation(reader, RULE_PROBLEM_SPECIFIC, board,
                       "a board with a word of the list on it");
    return true;
}

static void put_answer(const struct words *words, const struct tally *tally, struct text *out)
{
    text_number(out, tally->score, ' ');
    text_put(out, tally->count ? word_at(words, tally->longest) : "-");
    text_put(out, " ");
    text_number(out, tally->count, '\n');
}

static struct tally tally_board(struct case_data *game)
{
    find_words(&game->finder, &game->board); // on 16 cells it never gives up
    struct tally tally = {0};
    for (size_t i = 0; i < game->finder.found.count; i++)
        tally_word(&tally, &game->words, game->finder.found.words[i]);
    return tally;
}

static void answer(struct case_data *game, uint32_t number, struct text *out)
{
    (void)number;
    struct tally tally = tally_board(game);
    put_answer(&game->words, &tally, out);
}

static bool answer_with_mistake(struct case_data *game, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)number;
    struct tally tally;
    if (!tally_with_mistake(game, misreading, &tally))
        return false;
    put_answer(&game->words, &tally, out);
    return true;
}

static void write_head(const struct case_data *game, struct text *out)
{
    write_word_list(game, out);
    text_put(out, "\n");
}

static void write_case(const struct case_data *game, uint32_t number, struct text *out)
{
    text_put(out, number > 1 ? "\n" : "");
    write_board(game, out);
}

static void explain(struct case_data *game, const struct view *view, struct text *out)
{
    struct tally tally = tally_board(game);
    size_t as_long = 0;
    for (size_t i = 0; i < game->finder.found.count; i++)
        as_long += word_length(&game->words, game->finder.found.words[i]) ==
                   word_length(&game->words, tally.longest);
    if (tally.count)
        text_print(out,
                   "In all: %" PRIu64 " point%s, from %" PRIu64 " word%s. The longest is %s%s.\n",
                   tally.score, plural(tally.score), tally.count, plural(tally.count),
                   word_at(&game->words, tally.longest),
                   as_long > 1 ? "; a tie goes to the first in the alphabet" : "");
    if (view->brief && game->words.count <= FEW_WORDS)
        explain_game(game, view, out);
    else
        explain_found_words(&game->finder, &game->board, view, out);
}

// The words are made for the boards, but are written before them. So the boards are made here too,
// and kept for generate_case.
static void generate_head(struct case_data *game, const struct plan *plan)
{
    game->boards = allocate(plan->cases, sizeof *game->boards);
    generate_list_and_boards(game, plan, game->boards);
}

static void generate_case(struct case_data *game, const struct plan *plan, uint32_t number)
{
    (void)plan;
    game->board = game->boards[number - 1];
}

// The statement allows a word twice in the list, yet many accepted solutions count it twice.
static bool remove_repeats(struct case_data *game)
{
    if (game->has_no_repeats)
        return true;
    struct words distinct = {0};
    word_set_clear(&game->seen);
    for (size_t i = 0; i < game->words.count; i++)
        if (word_set_add(&game->seen, &game->words, i))
            words_add(&distinct, word_at(&game->words, i), word_length(&game->words, i));
    words_free(&game->words);
    game->words = distinct;
    game->has_no_repeats = true;
    return true;
}

// A right solution in Python that walks every path of up to 8 cells takes about 0.9 s a board. One
// that uses a trie takes up to 27 s on a full list.
static bool needs_long_limit(const struct case_data *head, uint32_t boards)
{
    return boards > 4 || head->words.count >= MOST_WORDS;
}

static const struct practice practice = {
    .title = "GCPC 2013 Boggle (Kattis boggle, Baekjoon 9202)",
    .cases_name = "boards",
    .answer_items = 3,
    .slow_causes = {"a search for each word, where a trie tries them all at once",
                    "a search that goes on when its letters start no word",
                    "a trie that is built again for each board"},
    .real_judge =
        {.name = "Baekjoon",
         .seconds = 10,
         .mib = 512,
         .other_languages = "It gives Java 21 s and Python 32 s, with twice the memory.",
         .spacing =
             "As its users report, Baekjoon forgives one space at the end of a line, a space\n"
             "in place of a line end, and a last line end that is missing or doubled.\n"
             "Kattis forgives any white space between items."},
    .sample = "5\nICPC\nACM\nCONTEST\nGCPC\nPROGRAMM\n\n3\nACMA\nAPCA\nTOGI\nNEST\n"
              "\nPCMM\nRXAI\nORCN\nGPCG\n\nICPC\nGCPC\nICPC\nGCPC\n",
    .smallest_input = "2\nA\nB\n\n2\nABCD\nEFGH\nIJKL\nMNOP\n\nABCD\nEFGH\nIJKL\nMNOP\n",
    .full_cases = MOST_BOARDS,
    .full_inputs = 4,
    .has_huge_inputs = true,
    .fixed_cases = TRAP_GAMES,
    .fixed_per_input = TRAPS,
    .mistakes = boggle_mistakes,
    .write_head = write_head,
    .write_case = write_case,
    .explain = explain,
    .generate_head = generate_head,
    .generate_case = generate_case,
    .simplify = simplify_game,
    .remove_disputed = remove_repeats,
    .dispute = "a word twice in the list",
    .needs_long_limit = needs_long_limit,
    .long_input = "a full list or over 4 boards",
    .answer_with_mistake = answer_with_mistake,
};

const struct problem gcpc2013 = {
    .name = "gcpc2013",
    .case_name = "board",
    .case_count = &board_count,
    .practice = &practice,
    .config = &(const struct case_data){.statement = &statement},
    .open = open_game,
    .close = close_game,
    .read_head = read_head,
    .read_case = read_case,
    .answer = answer,
};
