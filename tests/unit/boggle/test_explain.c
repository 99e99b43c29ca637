// Explanations: each path is read back from its drawing, as a user would read it.
#include "support.h"

#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/explain.h"
#include "boggle/practice/generate_game.h"
#include "input/cases.h"
#include "oracle.h"

// Reads cells such as "e", "E4" and "E2,5", and returns the number of steps. That is 0 if some are
// left out, as in "E1,3,5+".
static size_t read_drawing(const char *at, const struct board *board, size_t *cells)
{
    size_t steps = 0;
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        at += strspn(at, " \n");
        assert_int_equal(capital(*at), board->tiles[cell]);
        at++;
        while (is_digit(*at)) {
            char *end;
            cells[strtoul(at, &end, 10) - 1] = cell;
            steps++;
            at = *end == ',' ? end + 1 : end;
        }
        if (*at == '+')
            return 0;
    }
    return steps;
}

// Each word that is on the board must be drawn on a legal path. Returns how many were drawn whole.
static size_t check_explanation(const struct case_data *current, const char *explanation)
{
    size_t paths = 0;
    bool may_reuse = current->statement->may_reuse;
    for (size_t i = 0; i < current->game.words.count; i++) {
        const char *word = word_at(&current->game.words, i);
        if (!oracle_has_word(&current->game.board, word, may_reuse))
            continue;
        char title[64];
        unsigned points = oracle_points(word);
        if (may_reuse)
            snprintf(title, sizeof title, "\n%s: found\n", word);
        else
            snprintf(title, sizeof title, "\n%s: %u point%s\n", word, points,
                     points == 1 ? "" : "s");
        const struct board *board = &current->game.board;
        name_case("%s on the board %s", word, board_text(board));
        assert_contains(explanation, title);
        const char *at = strstr(explanation, title);
        size_t cells[WORD_LIMIT] = {0};
        size_t steps = read_drawing(at ? at + strlen(title) : "", board, cells);
        if (steps == 0) {
            assert_true(may_reuse); // only then can a cell have too many steps to show
        } else {
            assert_true(oracle_is_path(board, word, may_reuse, cells, steps));
            paths++;
        }
    }
    return paths;
}

static void check_generated_games(const struct problem *problem, enum kind kind)
{
    struct rng rng = {.state = 1};
    struct plan plan = {.rng = &rng, .kind = kind, .scale = SCALE_FULL, .cases = 20};
    struct text input = {0}, out = {0};
    generate(problem, &plan, &input);

    size_t paths = 0;
    struct error error = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input.bytes, input.length, &error);
    for (open_cases(&cases, problem, &reader); read_next_case(&cases);) {
        out.length = 0;
        problem->practice->callbacks.explain(cases.current, &(struct view){0}, &out);
        paths += check_explanation(cases.current, as_string(&out));
    }
    name_case("%s, --kind %s", problem->name, kind_names[kind]);
    assert_true(close_cases(&cases));
    assert_true(paths > 10);
    reader_close(&reader);
    text_free(&input);
    text_free(&out);
}

TEST(every_word_found_is_drawn_on_a_legal_path)
{
    for (enum kind kind = KIND_RANDOM; kind <= KIND_EDGE; kind++) {
        check_generated_games(&uva11283, kind);
        check_generated_games(&algospot, kind);
        check_generated_games(&gcpc2013, kind);
    }
}

TEST(a_word_that_fails_gets_the_first_reason_that_applies)
{
    static const char input[] = "1 TNXO AAEI IOSR BFRH 8 ZANNEX ANNEX TRASH XOF OXO AT RISE rise";
    static const char *const lines[] = {
        "\nZANNEX: 0 points, the board has no Z\n",
        "\nANNEX: 0 points, needs 2 of N; the board has 1\n",
        "\nTRASH: 0 points, T never touches R\n",
        "\nXOF: 0 points, no route joins all its letters\n",
        "\nOXO: 0 points, only by using a cell twice\n",
        "\nAT: 0 points, too short to score\n",
        "\nRISE: 1 point\n",
        "\nRISE: 0 points, a repeat; a word scores once\n",
    };
    struct error error = {0};
    struct text out = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input, strlen(input), &error);
    for (open_cases(&cases, &uva11283, &reader); read_next_case(&cases);)
        explain_case(cases.current, &(struct view){0}, &out);
    assert_true(close_cases(&cases));
    reader_close(&reader);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(as_string(&out), lines[i]);
    text_free(&out);
}

static void check_new_format(const struct plan *plan, size_t side, bool may_reuse)
{
    struct statement statement = *uva11283.config->statement;
    statement.side = side;
    statement.may_reuse = may_reuse;
    statement.is_scored = !may_reuse;
    statement.word.statement_max = 6; // which the oracle is quick on
    struct case_data *current = case_data_new(&(struct case_data){.statement = &statement});
    struct game *game = &current->game;
    uint32_t number = plan->kind == KIND_WORST ? 2 : 1;
    generate_case(current, plan, number);
    struct text out = {0};
    explain_case(current, &(struct view){0}, &out);
    check_explanation(current, as_string(&out));
    for (size_t i = 0; i < game->words.count; i++) {
        bool expected = oracle_has_word(&game->board, word_at(&game->words, i), may_reuse);
        game->words.letters[game->words.starts[i]] |= CASE_BIT; // a small first letter
        name_case("%s on the board %s, %s reuse", word_at(&game->words, i),
                  board_text(&game->board), may_reuse ? "with" : "without");
        assert_int_equal(is_on_board(game, i, may_reuse), expected);
    }
    text_free(&out);
    case_data_free(current);
}

TEST(a_new_format_of_either_size_with_or_without_reuse_is_answered_and_explained)
{
    struct rng rng = {.state = 3};
    struct plan plan = {.rng = &rng, .scale = SCALE_FULL, .cases = 1};
    for (int round = 0; round < 2; round++) {
        for (plan.kind = KIND_RANDOM; plan.kind <= KIND_WORST; plan.kind++) {
            for (size_t side = 4; side <= 5; side++) {
                check_new_format(&plan, side, false);
                check_new_format(&plan, side, true);
            }
        }
    }
}

RUN_TESTS(
    cmocka_unit_test(a_new_format_of_either_size_with_or_without_reuse_is_answered_and_explained),
    cmocka_unit_test(every_word_found_is_drawn_on_a_legal_path),
    cmocka_unit_test(a_word_that_fails_gets_the_first_reason_that_applies))
