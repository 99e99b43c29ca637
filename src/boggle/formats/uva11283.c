// UVa 11283, Playing Boggle. The input is the number of games, and then each game: a blank line,
// four rows of four letters, the number of words, and the words. Each game gets its score.
#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/formats/game_text.h"
#include "boggle/formats/run_together.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/mistakes.h"
#include "boggle/solve/score.h"

static bool read_game_count(struct cases *cases)
{
    const struct field *field = cases->problem->case_count;
    struct token first;
    if (field_token(cases->reader, field, &first) && starts_run_together(first))
        return read_run_together_count(cases, first); // a file pasted from a web page
    return read_first_number(cases->reader, field, &cases->count);
}

static bool read_game(struct case_data *current, struct reader *reader)
{
    struct game *game = &current->game;
    // A line end and a blank line come before the board.
    return read_board(&game->board, reader, "\n\n") &&
           read_word_list(&game->words, reader, current->statement);
}

static void put_score(uint32_t number, uint64_t score, struct text *out)
{
    text_put(out, "Score for Boggle game #");
    text_number(out, number, ':');
    text_put(out, " ");
    text_number(out, score, '\n');
}

static void answer_game(struct case_data *current, uint32_t number, struct text *out)
{
    uint64_t score = score_game(&current->game, &current->uva11283.seen);
    put_score(number, score, out);
}

// The statement's rules. The gaps and the statement's bounds are checked only while validating, as
// by --validate.
static const struct field count_field = {
    .name = "the number of games",
    .gap = "",
    .statement_max = CASE_LIMIT,
    .hard_max = CASE_LIMIT,
    .counts_cases = true,
};

static const struct statement statement = {
    .side = 4,
    .repeats = REPEATS_FORBIDDEN,
    .is_scored = true,
    .word_count = {.name = "the number of words",
                   .gap = "\n",
                   .statement_min = 1,
                   .statement_max = 100,
                   .hard_max = LIST_LIMIT},
    .word = {.name = "a word", .gap = "\n", .statement_min = 3, .statement_max = 16},
};

static const struct practice practice; // at the end of this file

// This is all that cli/run.c knows of the problem.
const struct problem uva11283 = {
    .name = "uva11283",
    .case_name = "game",
    .case_count = &count_field,
    .config = &(const struct case_data){.statement = &statement},
    .new_data = case_data_new,
    .free_data = case_data_free,
    .read_head = read_game_count,
    .read_case = read_game,
    .answer = answer_game,
    .practice = &practice,
};

// The rest serves the practice modes, such as --explain and --judge.

static bool answer_with_mistake(struct case_data *current, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    struct tally tally;
    if (!tally_with_mistake(&current->game, &statement, misreading, &tally))
        return false;
    put_score(number, tally.score, out);
    return true;
}

static void write_case(const struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    text_put(out, "\n");
    write_board(&current->game.board, out);
    write_word_list(&current->game.words, out);
}

static const struct practice practice = {
    .sample = "2\n\nTNXO\nAAEI\nIOSR\nBFRH\n8\nTAXES\nRISE\nANNEX\nBOAT\nOATS\nFROSH\nHAT\nTRASH\n"
              "\nFNEI\nOBCN\nEERI\nVSIR\n1\nBEER\n",
    .smallest_input = "1\n\nABCD\nEFGH\nIJKL\nMNOP\n1\nABC\n",
    .answer_items = 1,
    .real_judge = {.name = "UVa", .spacing = "UVa wants the white space exact."},
    .mistakes = boggle_mistakes,

    .wording.title = "UVa 11283, Playing Boggle",
    .wording.cases_name = "games",
    .wording.slow_causes = {"a search that goes on past a wrong letter, "
                            "or past a path that is found"},
    .wording.worst_input_cause = "on the hardest legal inputs, any DFS without pruning",

    .sizes.full_cases = 20,
    .sizes.full_inputs = 4,
    .sizes.fixed_cases = TRAP_GAMES,
    .sizes.fixed_per_input = TRAPS,

    .callbacks.write_case = write_case,
    .callbacks.explain = explain_case,
    .callbacks.generate_case = generate_case,
    .callbacks.simplify = simplify_case,
    .callbacks.count_words = count_case_words,
    .callbacks.answer_with_mistake = answer_with_mistake,
};
