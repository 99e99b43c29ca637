// UVa 11283, Playing Boggle: each game is a 4x4 board and a list of words, and gets its score.
#include "base/memory.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/explain.h"
#include "boggle/practice/generate.h"
#include "boggle/practice/mistakes.h"
#include "boggle/practice/simplify.h"
#include "boggle/solve/prefilter.h"
#include "boggle/solve/search.h"

enum { SIDE = SEARCH_SIDE, BATCH = 128 };

static const struct field game_count = {
    .name = "the number of games",
    .gap = "",
    .statement_max = CASE_LIMIT,
    .hard_max = CASE_LIMIT,
};

static const struct statement statement = {
    .side = SIDE,
    .shortest_scoring = 3,
    .word_count = {.name = "the number of words",
                   .gap = "\n",
                   .statement_min = 1,
                   .statement_max = 100,
                   .hard_max = LIST_LIMIT},
    .word = {.name = "a word", .gap = "\n", .statement_min = 3, .statement_max = 16},
};

struct state {
    struct game game;
    struct search_memo memo;
};

static void *open_state(const struct problem *problem, struct error *error)
{
    (void)problem;
    return game_open(&statement, sizeof(struct state), error);
}

static bool ends_in_row(struct token token)
{
    if (token.length <= SIDE)
        return false;
    struct token row = {token.bytes + token.length - SIDE, SIDE, token.at};
    return is_word(row);
}

// Some web pages swallow the blank lines, which leaves each board's first row stuck to the item
// before it. Such a file starts like "2TNXO".
static bool read_head(void *state, struct reader *reader, uint32_t *cases)
{
    (void)state;
    struct token first;
    if (!field_token(reader, &game_count, &first))
        return false;
    if (reader->strict || !ends_in_row(first) || leading_digits(first) + SIDE != first.length)
        return read_first_number(reader, &game_count, cases);
    reader->blank_lines_lost = true;
    first.length -= SIDE;
    return accept_number(reader, &game_count, first, cases);
}

// Reads a word list whose last item has a row stuck to it, and leaves that row unread.
static bool read_stuck_word_list(struct game *game, struct reader *reader)
{
    struct token token;
    uint32_t count;
    game->words.count = 0;
    if (!field_token(reader, &statement.word_count, &token))
        return false;
    if (ends_in_row(token) && token.bytes[0] == '0')
        token.length -= SIDE;
    if (!accept_number(reader, &statement.word_count, token, &count))
        return false;
    if (count == 0)
        return true;

    if (!read_words(reader, &statement.word, count - 1, &game->words) ||
        !field_token(reader, &statement.word, &token))
        return false;
    if (!ends_in_row(token))
        return reader_expected(reader, token, "a word with the next board's first row stuck to it");
    token.length -= SIDE;
    // If a blank line comes next, the word was whole, and the game must not be scored without it.
    return accept_word(reader, &statement.word, token, &game->words) &&
           check_no_blank_line_after(reader, SIDE);
}

static bool read_case(void *state, struct reader *reader, bool is_last)
{
    if (!read_board(state, reader, "\n\n"))
        return false;
    return reader->blank_lines_lost && !is_last ? read_stuck_word_list(state, reader)
                                                : read_word_list(state, reader);
}

static void put_score(uint32_t number, uint64_t score, struct text *out)
{
    text_put(out, "Score for Boggle game #");
    text_number(out, number, ':');
    text_put(out, " ");
    text_number(out, score, '\n');
}

static uint64_t score_game(struct game *game, struct search_memo *memo)
{
    const struct words *words = &game->words;
    struct bitboard bitboard = bitboard_of(&game->board);
    struct prefilter prefilter = prefilter_of(&game->board);
    uint64_t score = 0;
    word_set_clear(&game->seen);
    for (size_t first = 0; first < words->count; first += BATCH) {
        uint32_t hopeful[BATCH];
        size_t count = list_candidates(&prefilter, words, first,
                                       smaller(first + BATCH, words->count), hopeful);
        for (size_t i = 0; i < count; i++) {
            size_t length = word_length(words, hopeful[i]);
            if (has_word(&bitboard, word_at(words, hopeful[i]), length, memo) &&
                word_set_add(&game->seen, words, hopeful[i]))
                score += points_for(length);
        }
    }
    return score;
}

static void answer(void *opaque, uint32_t number, struct text *out)
{
    struct state *state = opaque;
    uint64_t score = score_game(&state->game, &state->memo);
    if (!failed(out->error))
        put_score(number, score, out);
}

static bool answer_with_mistake(void *state, const void *rules, uint32_t number, struct text *out)
{
    struct tally tally;
    if (!tally_with_mistake(state, rules, &tally))
        return false;
    put_score(number, tally.score, out);
    return true;
}

static void write_case(const void *state, uint32_t number, struct text *out)
{
    (void)number;
    text_put(out, "\n");
    write_board(state, out);
    write_word_list(state, out);
}

static const struct practice practice = {
    .sample = "2\n\nTNXO\nAAEI\nIOSR\nBFRH\n8\nTAXES\nRISE\nANNEX\nBOAT\nOATS\nFROSH\nHAT\nTRASH\n"
              "\nFNEI\nOBCN\nEERI\nVSIR\n1\nBEER\n",
    .full_cases = 20,
    .full_inputs = 4,
    .mistakes = boggle_mistakes,
    .write_case = write_case,
    .explain = explain_scored_game,
    .generate_case = generate_game,
    .simplify = simplify_game,
    .answer_with_mistake = answer_with_mistake,
};

const struct problem uva11283 = {
    .name = "uva11283",
    .case_name = "game",
    .cases = &game_count,
    .practice = &practice,
    .open = open_state,
    .close = game_close,
    .read_head = read_head,
    .read_case = read_case,
    .answer = answer,
};
