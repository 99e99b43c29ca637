// Compares an output with the right answers, and tells wrong answers from wrong white space.
#include "practice/compare.h"

#include "base/memory.h"

// A hash of all but the white space, so that no output need be kept. It only ever chooses between
// two failing verdicts: Accepted takes equal bytes.
struct text_hash {
    uint64_t hash, length;
};

struct comparer {
    struct output output;
    bool ignore_space;
    struct line got; // the last line read
    struct text_hash expected_hash, got_hash;
    struct difference spacing, wrong; // the first of any kind, and the first in more than spacing
    uint32_t number;
    bool is_misspaced, is_wrong; // the current case
    uint32_t misspaced_cases, wrong_cases;
};

static void hash_byte(struct text_hash *sum, int byte)
{
    if (is_white(byte))
        return;
    sum->hash = (sum->hash ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
    sum->length++;
}

static bool hashes_equal(struct text_hash a, struct text_hash b)
{
    return a.hash == b.hash && a.length == b.length;
}

static struct text_hash hash_line(struct text_hash sum, const struct line *line)
{
    for (size_t i = 0; i < line->length; i++)
        hash_byte(&sum, line->bytes[i]);
    return sum;
}

static void keep_first(struct difference *first, uint32_t number, const struct line *expected,
                       const struct line *got)
{
    if (!first->exists)
        *first = (struct difference){true, number, *expected, *got};
}

// Blank lines are stepped over, so that one does not make every later answer look wrong.
static bool has_right_line(struct comparer *comparer, const struct line *expected)
{
    const struct text_hash none = {0};
    struct line *got = &comparer->got;
    struct text_hash got_hash;
    do {
        read_output_line(&comparer->output, got);
        got_hash = hash_line(none, got);
        if (!lines_equal(expected, got)) {
            comparer->is_misspaced = true;
            keep_first(&comparer->spacing, comparer->number, expected, got);
        }
    } while (got->length && !got_hash.length);

    comparer->expected_hash = hash_line(comparer->expected_hash, expected);
    comparer->got_hash = hash_line(comparer->got_hash, got);
    return hashes_equal(hash_line(none, expected), got_hash);
}

static bool has_right_items(struct comparer *comparer, const struct line *expected)
{
    read_output_items(&comparer->output, expected, &comparer->got);
    return lines_equal(expected, &comparer->got);
}

static void compare_line(struct comparer *comparer, const struct line *expected)
{
    if (!(comparer->ignore_space ? has_right_items : has_right_line)(comparer, expected)) {
        comparer->is_wrong = true;
        keep_first(&comparer->wrong, comparer->number, expected, &comparer->got);
    }
}

// Returns the first line of the answer that is wrong, or SIZE_MAX.
static size_t compare_case(struct comparer *comparer, uint32_t number, const struct text *answer)
{
    comparer->number = number;
    comparer->is_misspaced = comparer->is_wrong = false;
    size_t first_wrong = SIZE_MAX;
    for (size_t line = 0, done = 0; done < answer->length; line++) {
        struct line expected = line_at(answer, done, answer->length);
        done += expected.length;
        compare_line(comparer, &expected);
        if (comparer->is_wrong)
            first_wrong = smaller(first_wrong, line);
    }
    comparer->misspaced_cases += comparer->is_misspaced;
    comparer->wrong_cases += comparer->is_wrong;
    return first_wrong;
}

// Reads what follows the last answer, for as long as it might still be a matter of spacing.
static void compare_rest(struct comparer *comparer)
{
    const struct line nothing = {.length = 0};
    for (uint64_t before = UINT64_MAX;
         before != comparer->got_hash.length &&
         comparer->got_hash.length <= comparer->expected_hash.length;) {
        before = comparer->got_hash.length;
        compare_line(comparer, &nothing);
    }
}

static void conclude(const struct comparer *comparer, struct comparison *comparison)
{
    bool is_wrong = comparer->ignore_space
                        ? comparer->wrong.exists
                        : !hashes_equal(comparer->expected_hash, comparer->got_hash);
    comparison->is_blank_flood = is_blank_flood(&comparer->output);
    if (is_wrong || comparison->is_blank_flood) {
        comparison->verdict = WRONG_ANSWER;
        comparison->first = comparer->wrong;
        comparison->differing = comparer->wrong_cases;
    } else {
        comparison->verdict = comparer->spacing.exists ? PRESENTATION_ERROR : ACCEPTED;
        comparison->first = comparer->spacing;
        comparison->differing = comparer->misspaced_cases;
        comparison->explanation.length = comparison->right_with_other_flags = 0;
    }
}

static void try_other_flags(const struct cases *cases, const struct line *got,
                            struct comparison *comparison)
{
    const struct practice *practice = cases->problem->practice;
    const char *flags = practice->flags_for_answer
                            ? practice->flags_for_answer(cases->puzzle, got->bytes, got->length)
                            : NULL;
    if (flags) {
        comparison->other_flags = flags;
        comparison->right_with_other_flags++;
    }
}

bool compare(const struct problem *problem, struct reader *input, struct reader *output,
             bool ignore_space, struct comparison *comparison)
{
    struct comparer comparer = {.output = {output, 0}, .ignore_space = ignore_space};
    struct text answer = {0};
    comparison->explanation.length = comparison->right_with_other_flags = 0;

    struct cases cases;
    for (open_cases(&cases, problem, input); read_next_case(&cases);) {
        answer.length = 0;
        problem->answer(cases.puzzle, cases.number, &answer);
        struct view view = {.brief = true, .line = compare_case(&comparer, cases.number, &answer)};
        if (comparer.is_wrong)
            try_other_flags(&cases, &comparer.got, comparison);
        if (comparer.is_wrong && comparer.wrong_cases == 1)
            problem->practice->explain(cases.puzzle, &view, &comparison->explanation);
    }
    if (!failed(input->error))
        compare_rest(&comparer);
    comparison->cases = cases.count;
    conclude(&comparer, comparison);
    text_free(&answer);
    return close_cases(&cases);
}

bool compare_with_file(const struct problem *problem, struct reader *input, const char *output,
                       bool ignore_space, struct comparison *comparison)
{
    struct reader reader;
    bool is_compared = reader_open(&reader, output, input->error) &&
                       compare(problem, input, &reader, ignore_space, comparison);
    reader_close(&reader);
    return is_compared;
}
