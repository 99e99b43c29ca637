// GCPC 2013 Boggle: one word list, and then 4x4 boards. Each gets its score, its longest word and
// the number of words found.
#include <inttypes.h>

#include "base/memory.h"
#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/formats/game_text.h"
#include "boggle/practice/explain.h"
#include "boggle/practice/generate_game.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/mistakes.h"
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
    struct case_data *current = cases->current;
    uint32_t count;
    return read_first_number(reader, &statement.word_count, &count) &&
           read_words(reader, &statement.word, count, &current->game.words) &&
           read_number(reader, &board_count, &cases->count);
}

// The statement promises a word on every board. This notes a board that has just been read, and
// has none.
static void validate_board(struct case_data *current, struct reader *reader)
{
    const struct board *board = &current->game.board;
    struct finder *finder = &current->gcpc2013.finder;
    find_words(finder, board);
    if (finder->found.count > 0)
        return;
    // The reader is on the board's last row. A board that was typed on one line may be on line 1.
    uint64_t first_line = reader->line < board->rows ? 1 : reader->line - (board->rows - 1);
    struct token letters = {.bytes = board->tiles,
                            .length = cell_count(board),
                            .at = {.line = first_line, .column = 1}};
    note_violation(reader, RULE_PROBLEM_SPECIFIC, letters, "a board with a word of the list on it");
}

static bool read_case(struct case_data *current, struct reader *reader)
{
    const char *gap = reader->case_number == 1 ? "\n" : "\n\n";
    if (!read_board(&current->game.board, reader, gap))
        return false;
    if (reader->validation)
        validate_board(current, reader);
    return true;
}

static void put_answer(const struct words *words, const struct tally *tally, struct text *out)
{
    text_number(out, tally->score, ' ');
    text_put(out, tally->count ? word_at(words, tally->longest) : "-");
    text_put(out, " ");
    text_number(out, tally->count, '\n');
}

static struct tally tally_board(const struct game *game, struct finder *finder)
{
    find_words(finder, &game->board); // on 16 cells it never gives up
    struct tally tally = {0};
    for (size_t i = 0; i < finder->found.count; i++)
        tally_word(&tally, &game->words, finder->found.words[i]);
    return tally;
}

static void answer(struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    struct tally tally = tally_board(&current->game, &current->gcpc2013.finder);
    put_answer(&current->game.words, &tally, out);
}

static const struct practice practice; // at the end of this file

const struct problem gcpc2013 = {
    .name = "gcpc2013",
    .case_name = "board",
    .case_count = &board_count,
    .config = &(const struct case_data){.statement = &statement},
    .new_data = case_data_new,
    .free_data = case_data_free,
    .read_head = read_head,
    .read_case = read_case,
    .answer = answer,
    .practice = &practice,
};

// The rest serves the practice modes, such as --explain and --judge.

static bool answer_with_mistake(struct case_data *current, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)number;
    struct tally tally;
    if (!tally_with_mistake(&current->game, &statement, misreading, &tally))
        return false;
    put_answer(&current->game.words, &tally, out);
    return true;
}

static void write_head(const struct case_data *current, struct text *out)
{
    write_word_list(&current->game.words, out);
    text_put(out, "\n");
}

static void write_case(const struct case_data *current, uint32_t number, struct text *out)
{
    if (number > 1)
        text_put(out, "\n");
    write_board(&current->game.board, out);
}

// Whether another of the words found is as long as the longest.
static bool has_tie(const struct finder *finder, const struct tally *tally)
{
    size_t longest = word_length(finder->words, tally->longest);
    for (size_t i = 0; i < finder->found.count; i++) {
        size_t index = finder->found.words[i];
        if (index != tally->longest && word_length(finder->words, index) == longest)
            return true;
    }
    return false;
}

static void explain(struct case_data *current, const struct view *view, struct text *out)
{
    const struct game *game = &current->game;
    struct finder *finder = &current->gcpc2013.finder;
    struct tally tally = tally_board(game, finder);
    if (tally.count)
        text_print(out,
                   "In all: %" PRIu64 " point%s, from %" PRIu64 " word%s. The longest is %s%s.\n",
                   tally.score, plural(tally.score), tally.count, plural(tally.count),
                   word_at(&game->words, tally.longest),
                   has_tie(finder, &tally) ? "; a tie goes to the first in the alphabet" : "");
    if (view->brief && game->words.count <= FEW_WORDS)
        explain_game(game, &statement, view, out);
    else
        explain_found_words(finder, &game->board, view, out);
}

// The words are made for the boards, but are written before them. So the boards are made here too,
// and kept for take_generated_board.
static void generate_head(struct case_data *current, const struct plan *plan)
{
    current->gcpc2013.boards = allocate(plan->cases, sizeof *current->gcpc2013.boards);
    generate_list_and_boards(&current->game, &statement, plan, current->gcpc2013.boards);
}

static void take_generated_board(struct case_data *current, const struct plan *plan,
                                 uint32_t number)
{
    (void)plan;
    current->game.board = current->gcpc2013.boards[number - 1];
}

// The boards share one list, which is counted with the first.
static size_t count_words(const struct case_data *current, uint32_t number)
{
    return number == 1 ? current->game.words.count : 0;
}

// The statement allows a word twice in the list, yet many accepted solutions count it twice.
static bool remove_repeats(struct case_data *current)
{
    if (current->gcpc2013.has_no_repeats)
        return true;
    struct words *words = &current->game.words;
    struct words distinct = {0};
    struct word_set seen = {0};
    for (size_t i = 0; i < words->count; i++)
        if (word_set_add(&seen, words, i))
            words_add(&distinct, word_at(words, i), word_length(words, i));
    word_set_free(&seen);
    words_free(words);
    *words = distinct;
    current->gcpc2013.has_no_repeats = true;
    return true;
}

// A right solution in Python that walks every path of up to 8 cells takes about 0.9 s a board. On a
// full list, right public solutions in Python take up to 27 s.
static bool needs_long_limit(const struct case_data *head, uint32_t boards)
{
    return boards > 4 || head->game.words.count >= MOST_WORDS;
}

static const struct practice practice = {
    .sample = "5\nICPC\nACM\nCONTEST\nGCPC\nPROGRAMM\n\n3\nACMA\nAPCA\nTOGI\nNEST\n"
              "\nPCMM\nRXAI\nORCN\nGPCG\n\nICPC\nGCPC\nICPC\nGCPC\n",
    .smallest_input = "2\nA\nB\n\n2\nABCD\nEFGH\nIJKL\nMNOP\n\nABCD\nEFGH\nIJKL\nMNOP\n",
    .answer_items = 3,
    .real_judge = {.name = "Kattis",
                   .forgives = SPACE_BETWEEN_ITEMS,
                   .spacing = "Kattis forgives any white space between items.",
                   // The only limits that are confirmed are those of a former judge.
                   .seconds = 10,
                   .mib = 512,
                   .who_allows = "Baekjoon allowed",
                   .other_languages = "It gave Java 21 s and Python 32 s, with twice the memory."},
    .mistakes = boggle_mistakes,

    .wording.title = "GCPC 2013 Boggle (Kattis boggle)",
    .wording.cases_name = "boards",
    .wording.slow_causes = {"a search for each word, where a trie tries them all at once",
                            "a search that goes on when its letters start no word",
                            "a trie that is built again for each board"},
    .wording.dispute = "a word twice in the list",
    .wording.long_input = "a full list or over 4 boards",

    .sizes.full_cases = MOST_BOARDS,
    .sizes.full_inputs = 4,
    .sizes.fixed_cases = TRAP_GAMES,
    .sizes.fixed_per_input = TRAPS,
    .sizes.has_huge_inputs = true,

    .callbacks.write_head = write_head,
    .callbacks.write_case = write_case,
    .callbacks.explain = explain,
    .callbacks.generate_head = generate_head,
    .callbacks.generate_case = take_generated_board,
    .callbacks.simplify = simplify_case,
    .callbacks.count_words = count_words,
    .callbacks.remove_disputed = remove_repeats,
    .callbacks.needs_long_limit = needs_long_limit,
    .callbacks.answer_with_mistake = answer_with_mistake,
};
