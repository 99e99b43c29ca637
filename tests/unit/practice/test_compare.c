// Verdicts on an output.
#include "support.h"

#include "boggle/formats/formats.h"
#include "marbles_problem.h"
#include "practice/compare.h"

static const char input[] =
    "2 ABCDE FGHIJ KLMNO PQRST UVWXY 2 AB AC  ABCDE FGHIJ KLMNO PQRST UVWXY 1 Y";

static const struct {
    const char *output;
    enum verdict from_solution, from_file;
    uint32_t differing, first; // from a solution
} examples[] = {
    {"AB YES\nAC NO\nY YES\n", ACCEPTED, ACCEPTED, 0, 0},
    {"AB YES\r\nAC NO\nY YES\r\n", ACCEPTED, ACCEPTED, 0, 0},
    {"AB YES\nAC NO\nY YES", PRESENTATION_ERROR, ACCEPTED, 1, 2},
    {"AB YES\rAC NO\rY YES\r", PRESENTATION_ERROR, ACCEPTED, 2, 1},
    {"AB YES\nAC NO\nY YES\n\x1a", WRONG_ANSWER, ACCEPTED, 0, 2},
    {"AB YES\nAC NO\nY YES\n\x1a\r\n", WRONG_ANSWER, ACCEPTED, 0, 2},
    {"\xef\xbb\xbf"
     "AB YES\nAC NO\nY YES\n",
     WRONG_ANSWER, ACCEPTED, 1, 1},
    {"AB YES\nAC NO\nY YES\n\n", PRESENTATION_ERROR, PRESENTATION_ERROR, 0, 2},
    {"AB YES\nAC NO\n\nY YES\n", PRESENTATION_ERROR, PRESENTATION_ERROR, 1, 2},
    {"AB\nYES\nAC\nNO\nY\nYES\n", PRESENTATION_ERROR, PRESENTATION_ERROR, 2, 1},
    {"AB YES \n\nAC NO\nY NO\n", WRONG_ANSWER, WRONG_ANSWER, 1, 2},
    {"AB NO\nAC YES\nY YES\n", WRONG_ANSWER, WRONG_ANSWER, 1, 1},
    {"AB yes\nAC NO\nY yes\n", WRONG_ANSWER, WRONG_ANSWER, 2, 1},
    {"AB YES\nAC NO\nY YES\n\nY YES\n", WRONG_ANSWER, WRONG_ANSWER, 0, 2},
    {"AB\nYES\nAC\nNO\nY\nYES\n!\n", WRONG_ANSWER, WRONG_ANSWER, 2, 1},
    {"", WRONG_ANSWER, WRONG_ANSWER, 2, 1},
};

static struct comparison compare_texts(const struct problem *problem, const char *cases,
                                       const char *text, bool is_raw, bool ignore_space)
{
    struct error error = {0};
    struct reader reader;
    struct output output;
    struct text printed = {0};
    struct comparison comparison = {0};
    reader_from_memory(&reader, cases, strlen(cases), &error);
    text_put(&printed, text);
    open_output_text(&output, &printed, is_raw, &error);
    assert_true(compare(problem, &reader, &output, ignore_space, &comparison));
    struct comparison figures = comparison; // its texts are not looked at
    comparison_free(&comparison);
    close_output(&output);
    reader_close(&reader);
    text_free(&printed);
    return figures;
}

static struct comparison compare_output(const char *text, bool is_raw, bool ignore_space)
{
    return compare_texts(&algospot, input, text, is_raw, ignore_space);
}

TEST(each_output_gets_its_verdict_and_its_first_wrong_case)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct comparison strict = compare_output(examples[i].output, true, false);
        assert_int_equal(strict.verdict, examples[i].from_solution);
        assert_int_equal(strict.differing, examples[i].differing);
        assert_int_equal(strict.first.number, examples[i].first);
        assert_int_equal(compare_output(examples[i].output, false, false).verdict,
                         examples[i].from_file);
    }
}

TEST(ignoring_space_compares_item_by_item)
{
    static const struct {
        const char *output;
        enum verdict verdict;
        uint32_t differing;
    } outputs[] = {
        {"AB YES AC NO Y YES", ACCEPTED, 0},
        {"\n AB\nYES\t\r\nAC  NO\n\nY YES\n\n", ACCEPTED, 0},
        {"ABYES\nAC NO\nY YES\n", WRONG_ANSWER, 1},
        {"A B YES\nAC NO\nY YES\n", WRONG_ANSWER, 2},
        {"AB NO AC NO Y YES", WRONG_ANSWER, 1},
        {"AB YES AC NO Y YESS", WRONG_ANSWER, 1},
        {"AB YES AC NO Y", WRONG_ANSWER, 1},
        {"AB YES AC NO Y YES !", WRONG_ANSWER, 0},
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        struct comparison comparison = compare_output(outputs[i].output, true, true);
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

// Whether the two texts have the same runs of bytes that are in `set`, or else that are not.
static bool have_same_runs(const char *a, const char *b, const char *set, bool is_in_set)
{
    size_t (*measure)(const char *, const char *) = is_in_set ? strspn : strcspn;
    size_t (*passed_over)(const char *, const char *) = is_in_set ? strcspn : strspn;
    for (size_t length = 0;; a += length, b += length) {
        a += passed_over(a, set);
        b += passed_over(b, set);
        length = measure(a, set);
        if (length != measure(b, set) || memcmp(a, b, length) != 0)
            return false;
        if (!length)
            return true;
    }
}

static void check_altered_outputs(const struct problem *problem)
{
    const char *sample = problem->practice->sample;
    struct rng rng = {17};
    struct text answers = {0}, altered = {0};
    unsigned verdicts = 0, advice = 0; // a bit for each that was seen
    answer_all(problem, sample, strlen(sample), &answers);
    const char *right = as_string(&answers);
    for (int round = 0; round < 3000; round++) {
        alter(&rng, right, &altered);
        const char *output = as_string(&altered);
        struct comparison exact = compare_texts(problem, sample, output, true, false);
        bool has_same_items = have_same_runs(right, output, " \t\r\n", false);
        if (exact.verdict == PRESENTATION_ERROR)
            assert_true(have_same_runs(right, output, "0123456789", true));
        if (has_same_items)
            assert_int_not_equal(exact.verdict, WRONG_ANSWER);
        assert_int_equal(exact.has_right_items, has_same_items);
        assert_int_equal(compare_texts(problem, sample, output, true, true).verdict,
                         has_same_items ? ACCEPTED : WRONG_ANSWER);
        verdicts |= 1U << exact.verdict;
        advice |= 1U << exact.has_right_items;
    }
    assert_true(verdicts >> PRESENTATION_ERROR & 1 && advice == 3);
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

RUN_TESTS(cmocka_unit_test(
              presentation_error_hides_no_number_and_ignoring_space_is_advised_only_if_it_passes),
          cmocka_unit_test(ignoring_space_compares_item_by_item),
          cmocka_unit_test(each_output_gets_its_verdict_and_its_first_wrong_case))
