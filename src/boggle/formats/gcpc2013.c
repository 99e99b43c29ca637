// GCPC 2013 Boggle: one word list, and then 4x4 boards. Each gets its score, its longest word and
// the number of words found.
#include "base/memory.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/practice.h"

enum { MOST_BOARDS = 29, MOST_WORDS = 299999 };

static const struct field board_count = {
    .name = "the number of boards",
    .gap = "\n\n",
    .statement_min = 2,
    .statement_max = MOST_BOARDS,
    .hard_max = CASE_LIMIT,
};

static const struct statement statement = {
    .side = SEARCH_SIDE,
    .shortest_scoring = 1, // a short word has no points, but counts as found
    .word_count = {.name = "the number of words",
                   .gap = "",
                   .statement_min = 2,
                   .statement_max = MOST_WORDS,
                   .hard_max = LIST_LIMIT},
    .word = {.name = "a word", .gap = "\n", .statement_min = 1, .statement_max = 8},
};

struct state {
    struct game game;
    struct finder finder;
    bool has_no_repeats;
    struct board boards[MOST_BOARDS]; // while generating, since the words must come first
};

static void *open_state(const struct problem *problem)
{
    struct state *state = allocate(1, sizeof *state);
    state->game = empty_game(problem->context);
    state->finder.words = &state->game.words;
    return state;
}

static void close_state(void *opaque)
{
    struct state *state = opaque;
    finder_free(&state->finder);
    close_game(state);
}

static bool read_head(struct cases *cases)
{
    struct reader *reader = cases->reader;
    struct game *game = cases->state;
    uint32_t count;
    return read_first_number(reader, &statement.word_count, &count) &&
           read_words(reader, &statement.word, count, &game->words) &&
           read_number(reader, &board_count, &cases->count);
}

static bool read_case(void *opaque, struct reader *reader)
{
    struct state *state = opaque;
    if (!read_board(&state->game, reader, reader->case_number == 1 ? "\n" : "\n\n"))
        return false;
    if (!reader->strict ||
        (find_words(&state->finder, &state->game.board) && state->finder.found.count))
        return true;
    return reader_fail(reader, (struct position){reader->line - (statement.side - 1), 1},
                       "expected a word of the list on every board, found none");
}

static void put_answer(const struct words *words, const struct tally *tally, struct text *out)
{
    text_number(out, tally->score, ' ');
    text_put(out, tally->count ? word_at(words, tally->longest) : "-");
    text_put(out, " ");
    text_number(out, tally->count, '\n');
}

static void answer(void *opaque, uint32_t number, struct text *out)
{
    (void)number;
    struct state *state = opaque;
    find_words(&state->finder, &state->game.board); // on 16 cells it never gives up
    struct tally tally = {0};
    for (size_t i = 0; i < state->finder.found.count; i++)
        tally_word(&tally, &state->game.words, state->finder.found.words[i]);
    put_answer(&state->game.words, &tally, out);
}

static bool answer_with_mistake(void *state, const void *rules, uint32_t number, struct text *out)
{
    (void)number;
    struct game *game = state;
    struct tally tally;
    if (!tally_with_mistake(game, rules, &tally))
        return false;
    put_answer(&game->words, &tally, out);
    return true;
}

static void write_head(const void *state, struct text *out)
{
    write_word_list(state, out);
    text_put(out, "\n");
}

static void write_case(const void *state, uint32_t number, struct text *out)
{
    text_put(out, number > 1 ? "\n" : "");
    write_board(state, out);
}

static void explain(void *opaque, const struct view *view, struct text *out)
{
    struct state *state = opaque;
    if (view->brief && state->game.words.count <= FEW_WORDS)
        explain_scored_game(state, view, out);
    else if (find_words(&state->finder, &state->game.board))
        explain_found_words(&state->finder, &state->game.board, view, out);
}

static void generate_head(void *opaque, const struct plan *plan)
{
    struct state *state = opaque;
    generate_list_and_boards(&state->game, plan, state->boards);
}

static void generate_case(void *opaque, const struct plan *plan, uint32_t number)
{
    (void)plan;
    struct state *state = opaque;
    state->game.board = state->boards[number - 1];
}

// The statement allows a word twice in the list, yet many accepted solutions count it twice.
static bool remove_repeats(void *opaque)
{
    struct state *state = opaque;
    struct game *game = &state->game;
    if (state->has_no_repeats)
        return true;
    struct words distinct = {0};
    word_set_clear(&game->seen);
    for (size_t i = 0; i < game->words.count; i++)
        if (word_set_add(&game->seen, &game->words, i))
            words_add(&distinct, word_at(&game->words, i), word_length(&game->words, i));
    words_free(&game->words);
    game->words = distinct;
    state->has_no_repeats = true;
    return true;
}

static bool is_huge(const void *state)
{
    const struct game *game = state;
    return game->words.count >= MOST_WORDS;
}

static const struct practice practice = {
    .sample = "5\nICPC\nACM\nCONTEST\nGCPC\nPROGRAMM\n\n3\nACMA\nAPCA\nTOGI\nNEST\n"
              "\nPCMM\nRXAI\nORCN\nGPCG\n\nICPC\nGCPC\nICPC\nGCPC\n",
    .full_cases = MOST_BOARDS,
    .full_inputs = 4,
    .mistakes = boggle_mistakes,
    .write_head = write_head,
    .write_case = write_case,
    .explain = explain,
    .generate_head = generate_head,
    .generate_case = generate_case,
    .simplify = simplify_game,
    .remove_disputed = remove_repeats,
    .dispute = "a word twice in the list",
    .is_huge = is_huge,
    .answer_with_mistake = answer_with_mistake,
};

const struct problem gcpc2013 = {
    .name = "gcpc2013",
    .case_name = "board",
    .case_count = &board_count,
    .practice = &practice,
    .context = &statement,
    .open = open_state,
    .close = close_state,
    .read_head = read_head,
    .read_case = read_case,
    .answer = answer,
};
