// Compares an output with the right answers, and tells wrong answers from wrong white space.
#include "practice/compare.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

enum { BYTES_PER_LINE = 1024 }; // an output with more than this for each right line is a flood

// Two hashes of a text, so that no output need be kept. A collision could change one failing
// verdict to another, but never to Accepted, which needs equal bytes.
//
//     the text    "8  CONTEST\n4\n14"
//     items       "8 CONTEST 4 14"      what --ignore-space compares
//     squeezed    "8CONTEST4 14"        if this is right, only white space is wrong
struct hashes {
    uint64_t items;
    uint64_t squeezed; // keeps a space between two digits, since "8 12" is not "81 2"
    char last;         // the latest byte that was not white space
    bool is_after_item;
};

struct comparer {
    struct output *output;
    bool ignore_space;
    struct hashes expected_hashes, output_hashes;
    struct excerpt expected[FIRSTS];
    struct difference firsts[FIRSTS], latest;
    bool case_differs[FIRSTS];
    uint32_t differing_cases[FIRSTS];
};

static void mix(uint64_t *hash, char byte)
{
    *hash = (*hash ^ ((unsigned char)byte + 1U)) * UINT64_C(0x100000001b3);
}

static struct hashes hash_line(struct hashes hashes, const struct line *line)
{
    for (const char *at = line->bytes; at < line->bytes + line->length; at++) {
        if (is_white(*at)) {
            hashes.is_after_item = hashes.last != '\0';
            continue;
        }
        if (hashes.is_after_item)
            mix(&hashes.items, ' ');
        if (hashes.is_after_item && is_digit(hashes.last) && is_digit(*at))
            mix(&hashes.squeezed, ' ');
        mix(&hashes.items, *at);
        mix(&hashes.squeezed, *at);
        hashes.last = *at;
        hashes.is_after_item = false;
    }
    return hashes;
}

static uint64_t squeeze(const struct line *line)
{
    return hash_line((struct hashes){0}, line).squeezed;
}

// Notes that the lines just compared differ, for one of the two FIRSTS. Where a text has run out,
// its excerpt is focused one line past its end.
static void note_difference(struct comparer *comparer, size_t which)
{
    comparer->case_differs[which] = true;
    if (comparer->firsts[which].exists)
        return;
    struct difference *first = &comparer->firsts[which];
    struct excerpt *expected = &comparer->expected[which],
                   *got = &comparer->output->excerpts[which];
    *first = comparer->latest;
    first->exists = true;
    expected->focus = expected->count + !first->expected.length;
    got->focus = comparer->ignore_space && first->got.length ? comparer->output->item_line
                                                             : got->count + !first->got.length;
}

// Blank lines are stepped over, so that one does not make every later answer look wrong.
static bool read_matching_line(struct comparer *comparer)
{
    const struct line *expected = &comparer->latest.expected, *got = &comparer->latest.got;
    comparer->expected_hashes = hash_line(comparer->expected_hashes, expected);
    do {
        read_output_line(comparer->output);
        comparer->latest.got = comparer->output->line;
        comparer->output_hashes = hash_line(comparer->output_hashes, got);
        if (lines_equal(expected, got))
            return true;
        note_difference(comparer, FIRST_OF_ALL);
    } while (got->length && !squeeze(got));
    return squeeze(expected) == squeeze(got);
}

static bool read_matching_items(struct comparer *comparer)
{
    comparer->latest.got = read_output_items(comparer->output, &comparer->latest.expected);
    return lines_equal(&comparer->latest.expected, &comparer->latest.got);
}

static void compare_line(struct comparer *comparer)
{
    if (!(comparer->ignore_space ? read_matching_items(comparer) : read_matching_line(comparer)))
        note_difference(comparer, FIRST_BEYOND_SPACING);
}

// Returns the first line of the answer that is wrong, from 0, or SIZE_MAX.
static size_t compare_case(struct comparer *comparer, const struct text *answer)
{
    struct line *expected = &comparer->latest.expected;
    size_t first_wrong = SIZE_MAX;
    for (size_t line = 0, done = 0; done < answer->length; line++, done += expected->length) {
        *expected = line_at(answer, done);
        for (size_t which = 0; which < FIRSTS; which++)
            excerpt_add(&comparer->expected[which], expected);
        comparer->output->bytes_left += comparer->output->bytes_left ? BYTES_PER_LINE : 0;
        compare_line(comparer);
        if (comparer->case_differs[FIRST_BEYOND_SPACING])
            first_wrong = smaller(first_wrong, line);
    }
    for (size_t which = 0; which < FIRSTS; which++) {
        comparer->differing_cases[which] += comparer->case_differs[which];
        comparer->case_differs[which] = false;
    }
    return first_wrong;
}

// Reads what follows the last answer, and gives the verdict.
static void conclude(struct comparer *comparer, struct comparison *comparison)
{
    comparer->latest.expected.length = 0;
    do
        compare_line(comparer);
    while (comparer->latest.got.length);
    comparison->is_flood = !comparer->output->bytes_left;
    if (comparison->is_flood)
        note_difference(comparer, FIRST_BEYOND_SPACING);

    const struct hashes *expected = &comparer->expected_hashes, *got = &comparer->output_hashes;
    bool is_wrong = comparer->ignore_space || comparison->is_flood
                        ? comparer->firsts[FIRST_BEYOND_SPACING].exists
                        : expected->squeezed != got->squeezed;
    size_t which = is_wrong ? FIRST_BEYOND_SPACING : FIRST_OF_ALL;
    comparison->first = comparer->firsts[which];
    comparison->differing = comparer->differing_cases[which];
    comparison->expected = excerpt_copy(&comparer->expected[which]);
    comparison->output = excerpt_copy(&comparer->output->excerpts[which]);
    comparison->has_right_items = !is_wrong && expected->items == got->items;
    comparison->verdict = comparison->first.exists ? PRESENTATION_ERROR : ACCEPTED;
    if (is_wrong)
        comparison->verdict = WRONG_ANSWER;
    else
        comparison->explanation.length = comparison->right_with_other_flags = 0;
}

// Finds the last run of digits, or else of letters, before byte `end`.
static struct token last_item(const struct line *line, size_t end, bool is_number)
{
    bool (*is_in_item)(int) = is_number ? is_digit : is_letter;
    while (end > 0 && !is_in_item(line->bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && (is_in_item(line->bytes[start - 1]) || line->bytes[start - 1] == '-'))
        start--;
    return (struct token){.bytes = line->bytes + start, .length = end - start};
}

// Whether the lines end with the same answer, whatever their other text and letter case. So they do
// for "Score for Boggle game #1: 6" and "score for boggle game 1: 6 points".
static bool have_same_answer(const struct difference *difference, size_t items)
{
    const struct line *expected = &difference->expected, *got = &difference->got;
    for (size_t end = expected->length, got_end = got->length; items > 0 && end > 1; items--) {
        bool is_number = is_digit(expected->bytes[end - 2]); // before the space or the line end
        struct token right = last_item(expected, end, is_number);
        struct token item = last_item(got, got_end, is_number);
        if (item.length != right.length || strncasecmp(item.bytes, right.bytes, right.length) != 0)
            return false;
        end = (size_t)(right.bytes - expected->bytes);
        got_end = (size_t)(item.bytes - got->bytes);
    }
    return items == 0;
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

bool compare(const struct problem *problem, struct reader *input, struct output *output,
             bool ignore_space, struct comparison *comparison)
{
    struct comparer comparer = {.output = output, .ignore_space = ignore_space};
    struct text answer = {0};
    comparison_free(comparison);

    struct cases cases;
    for (open_cases(&cases, problem, input); read_next_case(&cases);) {
        answer.length = 0;
        problem->answer(cases.puzzle, cases.number, &answer);
        comparer.latest.number = cases.number;
        comparer.latest.input_line = input->line;
        struct view view = {.brief = true, .line = compare_case(&comparer, &answer)};
        if (view.line == SIZE_MAX)
            continue;
        try_other_flags(&cases, &comparer.latest.got, comparison);
        if (comparer.differing_cases[FIRST_BEYOND_SPACING] == 1 &&
            !have_same_answer(&comparer.firsts[FIRST_BEYOND_SPACING],
                              problem->practice->answer_items))
            problem->practice->explain(cases.puzzle, &view, &comparison->explanation);
    }
    comparison->cases = cases.count;
    conclude(&comparer, comparison);
    text_free(&answer);
    for (size_t which = 0; which < FIRSTS; which++)
        free(comparer.expected[which].ring);
    return close_cases(&cases);
}

bool compare_with_file(const struct problem *problem, struct reader *input, const char *path,
                       bool ignore_space, struct comparison *comparison)
{
    struct output output;
    bool is_compared = open_output_file(&output, path, input->error) &&
                       compare(problem, input, &output, ignore_space, comparison);
    close_output(&output);
    return is_compared;
}

void comparison_free(struct comparison *comparison)
{
    free(comparison->expected.ring);
    free(comparison->output.ring);
    text_free(&comparison->explanation);
    *comparison = (struct comparison){0};
}
