// Verdicts on an output.
#include "support.h"

#include <unistd.h>

#include "base/escape.h"
#include "boggle/formats/formats.h"
#include "marbles_problem.h"
#include "practice/compare.h"

// The right answers are AB YES and AC NO, and then Y YES.
static const char input[] =
    "2 ABCDE FGHIJ KLMNO PQRST UVWXY 2 AB AC  ABCDE FGHIJ KLMNO PQRST UVWXY 1 Y";

static const struct {
    const char *output;
    enum verdict from_solution, from_file;
    uint32_t differing, first; // from a solution
} examples[] = {
    {.output = "AB YES\nAC NO\nY YES\n",
     .from_solution = ACCEPTED,
     .from_file = ACCEPTED,
     .differing = 0,
     .first = 0},
    {.output = "AB YES\r\nAC NO\nY YES\r\n",
     .from_solution = ACCEPTED,
     .from_file = ACCEPTED,
     .differing = 0,
     .first = 0},
    {.output = "AB YES\nAC NO\nY YES",
     .from_solution = PRESENTATION_ERROR,
     .from_file = ACCEPTED,
     .differing = 1,
     .first = 2},
    {.output = "AB YES\rAC NO\rY YES\r",
     .from_solution = PRESENTATION_ERROR,
     .from_file = ACCEPTED,
     .differing = 2,
     .first = 1},
    {.output = "AB YES\nAC NO\nY YES\n\x1a",
     .from_solution = WRONG_ANSWER,
     .from_file = ACCEPTED,
     .differing = 0,
     .first = 2},
    {.output = "AB YES\nAC NO\nY YES\n\x1a\r\n",
     .from_solution = WRONG_ANSWER,
     .from_file = ACCEPTED,
     .differing = 0,
     .first = 2},
    {.output = u8"\ufeffAB YES\nAC NO\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = ACCEPTED,
     .differing = 1,
     .first = 1},
    {.output = "AB YES\nAC NO\nY YES\n\n",
     .from_solution = PRESENTATION_ERROR,
     .from_file = PRESENTATION_ERROR,
     .differing = 0,
     .first = 2},
    {.output = "AB YES\nAC NO\n\nY YES\n",
     .from_solution = PRESENTATION_ERROR,
     .from_file = PRESENTATION_ERROR,
     .differing = 1,
     .first = 2},
    {.output = "AB\nYES\nAC\nNO\nY\nYES\n",
     .from_solution = PRESENTATION_ERROR,
     .from_file = PRESENTATION_ERROR,
     .differing = 2,
     .first = 1},
    {.output = "AB YES \n\nAC NO\nY NO\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 2},
    {.output = "AB NO\nAC YES\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 1},
    {.output = "AB yes\nAC NO\nY yes\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 2,
     .first = 1},
    {.output = "AB YES\nAC NO\nY YES\n\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 0,
     .first = 2},
    {.output = "AB\nYES\nAC\nNO\nY\nYES\n!\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 0,
     .first = 2},
    {.output = "AB YES AC NO Y NO\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 2},
    {.output = "AB NO AC NO Y YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 1},
    {.output = "AB YES\nAC\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 1},
    {.output = "AB YES\nAC NO indeed\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 1},
    {.output = "AB YES\nAC NOT\nY YES\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 1},
    {.output = "ABYES\nACNO\nYNO\n",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 1,
     .first = 2},
    {.output = "AB YESAC NOY YES",
     .from_solution = PRESENTATION_ERROR,
     .from_file = PRESENTATION_ERROR,
     .differing = 2,
     .first = 1},
    {.output = "",
     .from_solution = WRONG_ANSWER,
     .from_file = WRONG_ANSWER,
     .differing = 2,
     .first = 1},
};

// The texts of the result are released, but keep their lengths.
static struct comparison figures_of(struct comparison *comparison)
{
    struct comparison figures = *comparison;
    comparison_free(comparison);
    return figures;
}

static struct comparison compare_texts(const struct problem *problem, const char *cases,
                                       const char *output, bool ignore_space)
{
    struct text input_text = {0}, output_text = {0};
    struct comparison comparison = {0};
    text_put(&input_text, cases);
    text_put(&output_text, output);
    char shown[200];
    escape(shown, sizeof shown, output, strlen(output));
    name_case("%s%s, with the output \"%s\"", problem->name, ignore_space ? " --ignore-space" : "",
              shown);
    compare(problem, &input_text, &output_text, ignore_space, &comparison);
    text_free(&input_text);
    text_free(&output_text);
    return figures_of(&comparison);
}

// The file is standard input.
static struct comparison compare_saved(const char *output)
{
    FILE *file = tmpfile();
    assert_true(fputs(output, file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
    dup2(fileno(file), STDIN_FILENO);
    fclose(file);

    struct reader reader;
    struct comparison comparison = {0};
    reader_from_memory(&reader, input, strlen(input), &(struct error){0});
    assert_true(compare_files(&algospot, &reader, "-", false, &comparison, NULL));
    reader_close(&reader);
    return figures_of(&comparison);
}

TEST(each_output_gets_its_verdict_and_its_first_wrong_case)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct comparison strict = compare_texts(&algospot, input, examples[i].output, false);
        assert_int_equal(strict.verdict, examples[i].from_solution);
        assert_int_equal(strict.differing, examples[i].differing);
        assert_int_equal(strict.first.number, examples[i].first);
        assert_int_equal(compare_saved(examples[i].output).verdict, examples[i].from_file);
    }
}

TEST(ignoring_space_compares_item_by_item)
{
    static const struct {
        const char *output;
        enum verdict verdict;
        uint32_t differing;
    } outputs[] = {
        {.output = "AB YES AC NO Y YES", .verdict = ACCEPTED, .differing = 0},
        {.output = "\n AB\nYES\t\r\nAC  NO\n\nY YES\n\n", .verdict = ACCEPTED, .differing = 0},
        {.output = "ABYES\nAC NO\nY YES\n", .verdict = WRONG_ANSWER, .differing = 1},
        {.output = "A B YES\nAC NO\nY YES\n", .verdict = WRONG_ANSWER, .differing = 1},
        {.output = "AB NO AC NO Y YES", .verdict = WRONG_ANSWER, .differing = 1},
        {.output = "AB YES AC NO Y YESS", .verdict = WRONG_ANSWER, .differing = 1},
        {.output = "AB YES AC NO Y", .verdict = WRONG_ANSWER, .differing = 1},
        {.output = "AB YES AC NO Y YES !", .verdict = WRONG_ANSWER, .differing = 0},
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        struct comparison comparison = compare_texts(&algospot, input, outputs[i].output, true);
        assert_int_equal(comparison.verdict, outputs[i].verdict);
        assert_int_equal(comparison.differing, outputs[i].differing);
    }
}

// Takes out, puts in or moves white space, and now and then changes a digit.
static void alter(struct rng *rng, const char *right, struct text *out)
{
    static const char *const spaces[] = {" ", "\n", "\t", "\r\n", "  "};
    size_t length = strlen(right);
    out->length = 0;
    for (const char *at = right; *at; at++) {
        if (rng_one_in(rng, length))
            text_put(out, spaces[rng_below(rng, COUNT_OF(spaces))]);
        if (is_digit(*at) && rng_one_in(rng, length))
            text_put(out, "7");
        else if (!is_white(*at) || !rng_one_in(rng, length / 4))
            text_add(out, at, 1);
    }
}

// Copies the runs of bytes that `is_in_run` accepts, with one space after each.
static struct text runs_of(const char *string, bool (*is_in_run)(int byte))
{
    struct text runs = {0};
    for (const char *at = string; *at; at++) {
        if (!is_in_run(*at))
            continue;
        text_add(&runs, at, 1);
        if (!at[1] || !is_in_run(at[1]))
            text_put(&runs, " ");
    }
    return runs;
}

static bool have_same_runs(const char *a, const char *b, bool (*is_in_run)(int byte))
{
    struct text runs_of_a = runs_of(a, is_in_run);
    struct text runs_of_b = runs_of(b, is_in_run);
    bool are_same = text_equal(&runs_of_a, &runs_of_b);
    text_free(&runs_of_a);
    text_free(&runs_of_b);
    return are_same;
}

static bool is_not_white(int byte)
{
    return !is_white(byte);
}

static void check_altered_outputs(const struct problem *problem)
{
    const char *sample = problem->practice->sample;
    struct rng rng = {.state = 17};
    struct text answers = {0}, altered = {0};
    bool saw_presentation_error = false, saw_right_items = false, saw_wrong_items = false;
    answer_all(problem, sample, strlen(sample), &answers);
    const char *right = as_string(&answers);
    for (int round = 0; round < 3000; round++) {
        alter(&rng, right, &altered);
        const char *output = as_string(&altered);
        struct comparison exact = compare_texts(problem, sample, output, false);
        bool has_same_items = have_same_runs(right, output, is_not_white);
        if (exact.verdict == PRESENTATION_ERROR)
            assert_true(have_same_runs(right, output, is_digit));
        if (has_same_items)
            assert_int_not_equal(exact.verdict, WRONG_ANSWER);
        assert_int_equal(exact.has_right_items, has_same_items);
        assert_int_equal(compare_texts(problem, sample, output, true).verdict,
                         has_same_items ? ACCEPTED : WRONG_ANSWER);
        saw_presentation_error = saw_presentation_error || exact.verdict == PRESENTATION_ERROR;
        saw_right_items = saw_right_items || has_same_items;
        saw_wrong_items = saw_wrong_items || !has_same_items;
    }
    name_case("%s: the altered outputs must be of each kind", problem->name);
    assert_true(saw_presentation_error && saw_right_items && saw_wrong_items);
    text_free(&answers);
    text_free(&altered);
}

TEST(presentation_error_hides_no_number_and_ignoring_space_is_advised_only_if_it_passes)
{
    check_altered_outputs(&uva11283);
    check_altered_outputs(&algospot);
    check_altered_outputs(&gcpc2013);
    check_altered_outputs(marbles_problem());
}

TEST(a_wrong_item_is_put_down_to_its_own_query_however_the_lines_are_split)
{
    static const char queries[] = "2\n2 4 4\n2 6 6\n"; // the answers are 8 and 12
    struct comparison one_line = compare_texts(marbles_problem(), queries, "8 13\n", false);
    assert_int_equal(one_line.differing, 1);
    assert_int_equal(one_line.first.number, 2);
    for (int spaces = 0; spaces < 700; spaces++) {
        char output[1200];
        snprintf(output, sizeof output, "%*s812\n", spaces, "");
        struct comparison joined = compare_texts(marbles_problem(), queries, output, false);
        assert_int_equal(joined.first.number, 1);
        assert_int_equal(joined.first.output_at, spaces + 1);
    }
}

TEST(only_a_right_answer_in_wrong_text_goes_unexplained)
{
    static const char game[] = "1 TNXO AAEI IOSR BFRH 1 RISE", query[] = "1 2 3 3";
    static const struct {
        const char *input, *output;
        bool is_explained;
    } outputs[] = {
        {.input = game, .output = "Score for boggle game #1: 1\n", .is_explained = false},
        {.input = game, .output = "Score for Boggle game #0: 1 point\n", .is_explained = false},
        {.input = game, .output = "Score for boggle game #1: 2\n", .is_explained = true},
        {.input = game, .output = "Score for Boggle game #1:\n", .is_explained = true},
        {.input = game, .output = "Score for Boggle game #1: 0.1\n", .is_explained = true},
        {.input = game, .output = "Score for Boggle game #1: -1\n", .is_explained = true},
        {.input = query, .output = "rows: 0\n", .is_explained = false},
        {.input = query, .output = "1.0\n", .is_explained = true},
        {.input = query, .output = "0.5\n", .is_explained = true},
        {.input = query, .output = "10\n", .is_explained = true},
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        const struct problem *problem = outputs[i].input == game ? &uva11283 : marbles_problem();
        struct comparison comparison =
            compare_texts(problem, outputs[i].input, outputs[i].output, false);
        assert_int_equal(comparison.verdict, WRONG_ANSWER);
        assert_int_equal(comparison.explanation.length > 0, outputs[i].is_explained);
    }
}

// Writes a wrong item in place of a right one: 12 becomes 712, 1, 12.0 or 127.
static void put_spoiled(struct rng *rng, const char *item, int length, struct text *out)
{
    enum { LONGER_IN_FRONT, SHORTER, WITH_A_POINT, LONGER_BEHIND, WAYS };
    size_t way = rng_below(rng, WAYS);
    if (way == LONGER_IN_FRONT)
        text_print(out, "7%.*s", length, item);
    else if (way == SHORTER && length > 1)
        text_print(out, "%.*s", length - 1, item);
    else if (way == WITH_A_POINT)
        text_print(out, "%.*s.0", length, item);
    else
        text_print(out, "%.*s7", length, item);
}

// Writes the right items with random white space between them, and spoils item number `changed`.
// Returns the line of the right answers that had that item, from 1, or 0 if there is no such item.
static uint32_t respace(struct rng *rng, const char *right, size_t changed, struct text *out)
{
    static const char *const gaps[] = {" ", "\n", "\t", "\r\n", "  ", "\n\n", " \n"};
    uint32_t line = 1, wrong_line = 0;
    for (size_t item = 0; *right; item++) {
        size_t length = strcspn(right, " \n");
        if (item == changed) {
            put_spoiled(rng, right, (int)length, out);
            wrong_line = line;
        } else {
            text_add(out, right, length);
        }
        text_put(out, gaps[rng_below(rng, COUNT_OF(gaps))]);
        if (right[length] == '\n')
            line++;
        right += length + 1;
    }
    return wrong_line;
}

static void check_respaced(const struct problem *problem, const char *cases, const char *output,
                           uint32_t wrong_case, bool ignore_space)
{
    struct comparison got = compare_texts(problem, cases, output, ignore_space);
    if (wrong_case) {
        assert_int_equal(got.verdict, WRONG_ANSWER);
        assert_int_equal(got.first.number, wrong_case);
        assert_int_equal(got.differing, 1);
    } else {
        assert_true(got.verdict <= (ignore_space ? ACCEPTED : PRESENTATION_ERROR));
    }
}

// Each case of these inputs has one line of output, and there are fewer than 20 items in all.
static void check_one_changed_item(const struct problem *problem, const char *cases)
{
    struct rng rng = {.state = 18};
    struct text answers = {0};
    answer_all(problem, cases, strlen(cases), &answers);
    for (size_t changed = 0; changed < 20; changed++) {
        for (int round = 0; round < 20; round++) {
            struct text output = {0};
            uint32_t wrong_case = respace(&rng, as_string(&answers), changed, &output);
            check_respaced(problem, cases, as_string(&output), wrong_case, false);
            check_respaced(problem, cases, as_string(&output), wrong_case, true);
            text_free(&output);
        }
    }
    text_free(&answers);
}

TEST(with_any_white_space_one_changed_item_makes_its_own_case_wrong_and_no_other)
{
    check_one_changed_item(&uva11283, uva11283.practice->sample);
    check_one_changed_item(&gcpc2013, gcpc2013.practice->sample);
    check_one_changed_item(marbles_problem(), marbles_problem()->practice->sample);
    check_one_changed_item(
        &algospot, "2 ABCDE FGHIJ KLMNO PQRST UVWXY 1 AB ABCDE FGHIJ KLMNO PQRST UVWXY 1 SUN");
}

static void put_copies(struct text *out, const char *string, size_t copies)
{
    for (size_t i = 0; i < copies; i++)
        text_put(out, string);
}

// Reading the rest of a line again for each answer would take an hour here, so
// the alarm would ring.
TEST(half_a_million_answers_are_compared_however_they_are_split_into_lines)
{
    enum { QUERIES = 500000 };
    static const struct {
        const char *first_half, *second_half; // each is written once for each query
        enum verdict verdict;
    } outputs[] = {
        {.first_half = "8 ", .second_half = "", .verdict = PRESENTATION_ERROR},
        {.first_half = "8 ", .second_half = " ", .verdict = PRESENTATION_ERROR},
        {.first_half = "7 ", .second_half = "", .verdict = WRONG_ANSWER},
        {.first_half = "8", .second_half = "", .verdict = WRONG_ANSWER},
        {.first_half = "8 ", .second_half = "x\n", .verdict = WRONG_ANSWER},
        {.first_half = " ", .second_half = "7\n", .verdict = WRONG_ANSWER},
    };
    struct text queries = {0}, output = {0};
    text_number(&queries, QUERIES, '\n');
    put_copies(&queries, "2 4 4\n", QUERIES); // the answer is 8
    alarm(60);
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        output.length = 0;
        put_copies(&output, outputs[i].first_half, QUERIES);
        put_copies(&output, outputs[i].second_half, QUERIES);
        struct comparison comparison =
            compare_texts(marbles_problem(), as_string(&queries), as_string(&output), false);
        assert_int_equal(comparison.verdict, outputs[i].verdict);
    }
    alarm(0);
    text_free(&queries);
    text_free(&output);
}

RUN_TESTS(
    cmocka_unit_test(half_a_million_answers_are_compared_however_they_are_split_into_lines),
    cmocka_unit_test(a_wrong_item_is_put_down_to_its_own_query_however_the_lines_are_split),
    cmocka_unit_test(only_a_right_answer_in_wrong_text_goes_unexplained),
    cmocka_unit_test(with_any_white_space_one_changed_item_makes_its_own_case_wrong_and_no_other),
    cmocka_unit_test(
        presentation_error_hides_no_number_and_ignoring_space_is_advised_only_if_it_passes),
    cmocka_unit_test(ignoring_space_compares_item_by_item),
    cmocka_unit_test(each_output_gets_its_verdict_and_its_first_wrong_case))
