// Algospot BOGGLE: each case is a 5x5 board and a few words, which may come back to a cell. Each
// word gets YES or NO.
#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/formats/game_text.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/mistakes.h"
#include "boggle/solve/search.h"

enum { MOST_CASES = 50 };

static const struct field case_count = {
    .name = "the number of cases",
    .gap = "",
    .statement_min = 1,
    .statement_max = MOST_CASES,
    .hard_max = CASE_LIMIT,
    .counts_cases = true,
};

static const struct statement statement = {
    .side = 5,
    .may_reuse = true,
    .repeats = REPEATS_ALLOWED,
    .word_count = {.name = "the number of words",
                   .gap = "\n",
                   .statement_min = 1,
                   .statement_max = 10,
                   .hard_max = LIST_LIMIT},
    .word =
        {.name = "a word", .gap = "\n", .statement_min = 1, .statement_max = 10, .keep_case = true},
};

static bool read_case(struct case_data *current, struct reader *reader)
{
    return read_board(&current->game.board, reader, "\n") &&
           read_word_list(&current->game.words, reader, current->statement);
}

// Writes the word and its YES or NO. A copy of a fixed size is much quicker than one of any size,
// so the code copies too much, and then keeps only the line:
//
//     GIRL.REPEAT.KARA    16 bytes of the list, from the word's start (a dot is a zero)
//     GIRL YES$.T.KARA    the ending, copied over what follows the word ($ is a line end)
//     GIRL YES$           what the output grows by
static inline void put_answer(const struct words *words, size_t index, bool found, struct text *out)
{
    static const char endings[][sizeof " YES\n"] = {" NO\n", " YES\n"};
    static const size_t ending_lengths[] = {sizeof " NO\n" - 1, sizeof " YES\n" - 1};
    size_t length = word_length(words, index);
    char *room = text_reserve(out, length + WORDS_PADDING);
    memcpy(room, word_at(words, index), WORDS_PADDING);
    if (length > WORDS_PADDING)
        memcpy(room, word_at(words, index), length);
    size_t choice = found ? 1 : 0; // an index, since the processor would often mispredict an `if`
    memcpy(room + length, endings[choice], sizeof *endings);
    out->length += length + ending_lengths[choice];
}

static void answer(struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    const struct words *words = &current->game.words;
    struct bitboard bitboard = bitboard_of(&current->game.board);
    for (size_t i = 0; i < words->count; i++)
        put_answer(words, i, has_word_with_reuse(&bitboard, word_at(words, i)), out);
}

static const struct practice practice; // at the end of this file

const struct problem algospot = {
    .name = "algospot",
    .case_name = "case",
    .case_count = &case_count,
    .config = &(const struct case_data){.statement = &statement},
    .new_data = case_data_new,
    .free_data = case_data_free,
    .read_case = read_case,
    .answer = answer,
    .practice = &practice,
};

// The rest serves the practice modes, such as --explain and --judge.

static bool answer_with_mistake(struct case_data *current, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)number;
    struct mistaken_search mistaken = {
        .game = &current->game, .statement = &statement, .misreading = misreading};
    for (size_t i = 0; i < current->game.words.count; i++)
        put_answer(&current->game.words, i, times_found(&mistaken, i) > 0, out);
    return !mistaken.is_unsure;
}

static void write_case(const struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    write_board(&current->game.board, out);
    write_word_list(&current->game.words, out);
}

static const struct practice practice = {
    .sample =
        "1\nURLPM\nXPRET\nGIAET\nXTNZY\nXOQRS\n6\nPRETTY\nGIRL\nREPEAT\nKARA\nPANDORA\nGIAZAPX\n",
    .smallest_input = "1\nABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n1\nA\n",
    .answer_items = 1,
    .real_judge =
        {.name = "Algospot",
         .forgives = NO_LAST_LINE_END,
         .spacing =
             "Algospot forgives a missing last line end. Whether its checker for this problem\n"
             "forgives more is not confirmed.",
         .has_worst_inputs = true,
         .seconds = 10,
         .mib = 64,
         .who_allows = "Algospot allows"},
    .mistakes = boggle_mistakes,

    .wording.title = "Algospot BOGGLE",
    .wording.cases_name = "cases",
    .wording.slow_causes = {"no memo of the steps that failed"},

    .sizes.full_cases = MOST_CASES,
    .sizes.full_inputs = 12,
    .sizes.fixed_cases = TRAP_GAMES,
    .sizes.fixed_per_input = TRAPS,

    .callbacks.write_case = write_case,
    .callbacks.explain = explain_case,
    .callbacks.generate_case = generate_case,
    .callbacks.simplify = simplify_case,
    .callbacks.count_words = count_case_words,
    .callbacks.answer_with_mistake = answer_with_mistake,
};
