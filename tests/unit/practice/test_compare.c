// Verdicts on an output.
#include "support.h"

#include "boggle/formats/formats.h"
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

static struct comparison compare_output(const char *text, bool is_strict, bool ignore_space)
{
    struct error error = {0};
    struct reader reader, output;
    struct comparison comparison = {0};
    reader_from_memory(&reader, input, strlen(input), &error);
    reader_from_memory(&output, text, strlen(text), &error);
    if (is_strict)
        output.source.encoding = ENCODING_AS_IS;
    output.is_raw = is_strict;
    assert_true(compare(&algospot, &reader, &output, ignore_space, &comparison));
    text_free(&comparison.explanation);
    return comparison;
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

RUN_TESTS(cmocka_unit_test(ignoring_space_compares_item_by_item),
          cmocka_unit_test(each_output_gets_its_verdict_and_its_first_wrong_case))
