// Compares an output with the right answers, and tells wrong answers from wrong white space.
#include "practice/compare.h"

#include "base/memory.h"

// A hash of all but the white space, so that no output need be kept. It only ever chooses between
// two failing verdicts: Accepted takes equal bytes.
struct text_hash {
    uint64_t hash, length;
};

struct comparer {
    struct reader *output;
    struct text_hash expected_hash, got_hash;
    struct difference spacing, wrong; // the first of any kind, and the first in more than spacing
    uint32_t number;
    bool is_misspaced, is_wrong; // the current case
    uint32_t misspaced_cases, wrong_cases;
};

static void hash_byte(struct text_hash *text_hash, int byte)
{
    if (is_white(byte))
        return;
    text_hash->hash = (text_hash->hash ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
    text_hash->length++;
}

static bool hashes_equal(struct text_hash a, struct text_hash b)
{
    return a.hash == b.hash && a.length == b.length;
}

static struct text_hash hash_line(struct text_hash text_hash, const struct line *line)
{
    for (size_t i = 0; i < line->length; i++)
        hash_byte(&text_hash, line->bytes[i]);
    return text_hash;
}

static int take_output_byte(struct reader *output)
{
    int byte = reader_peek_byte(output);
    if (byte == END_OF_INPUT)
        return byte;
    reader_take(output, (char)byte);
    if (byte == '\r' && (reader_take(output, '\n') || !output->strict))
        return '\n';
    if (byte == CONTROL_Z && !output->strict && reader_peek_byte(output) == END_OF_INPUT)
        return END_OF_INPUT;
    return byte;
}

// A line too long to keep comes in pieces, which is wrong either way and never waits on a flood.
void read_output_line(struct reader *output, struct line *line)
{
    line->length = 0;
    for (int byte = 0; byte != '\n' && line->length < LINE_KEPT;) {
        byte = take_output_byte(output);
        if (byte == END_OF_INPUT) {
            if (output->strict || !line->length)
                return;
            byte = '\n';
        }
        line->bytes[line->length++] = (char)byte;
    }
}

struct line take_line(const char **at, const char *end)
{
    const char *line_end = memchr(*at, '\n', (size_t)(end - *at));
    const char *next = line_end ? line_end + 1 : end;
    struct line line;
    line.length = smaller((size_t)(next - *at), LINE_KEPT);
    memcpy(line.bytes, *at, line.length);
    *at = next;
    return line;
}

static bool lines_equal(const struct line *a, const struct line *b)
{
    return a->length == b->length && memcmp(a->bytes, b->bytes, a->length) == 0;
}

static void keep_first(struct difference *first, uint32_t number, const struct line *expected,
                       const struct line *got)
{
    if (!first->exists)
        *first = (struct difference){true, number, *expected, *got};
}

// Blank lines are stepped over, so that one does not make every later answer look wrong.
static void compare_line(struct comparer *comparer, const struct line *expected)
{
    const struct text_hash none = {0};
    struct line got;
    struct text_hash got_hash;
    do {
        read_output_line(comparer->output, &got);
        got_hash = hash_line(none, &got);
        if (!lines_equal(expected, &got)) {
            comparer->is_misspaced = true;
            keep_first(&comparer->spacing, comparer->number, expected, &got);
        }
    } while (got.length && !got_hash.length);

    comparer->expected_hash = hash_line(comparer->expected_hash, expected);
    comparer->got_hash = hash_line(comparer->got_hash, &got);
    if (!hashes_equal(hash_line(none, expected), got_hash)) {
        comparer->is_wrong = true;
        keep_first(&comparer->wrong, comparer->number, expected, &got);
    }
}

// Returns the first line of the answer that is wrong, or SIZE_MAX.
static size_t compare_case(struct comparer *comparer, uint32_t number, const struct text *answer)
{
    comparer->number = number;
    comparer->is_misspaced = comparer->is_wrong = false;
    size_t first_wrong = SIZE_MAX;
    for (size_t line = 0, done = 0; done < answer->length; line++) {
        const char *at = answer->bytes + done;
        struct line expected = take_line(&at, answer->bytes + answer->length);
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
    if (!hashes_equal(comparer->expected_hash, comparer->got_hash)) {
        comparison->verdict = WRONG_ANSWER;
        comparison->first = comparer->wrong;
        comparison->differing = comparer->wrong_cases;
    } else {
        comparison->verdict = comparer->spacing.exists ? PRESENTATION_ERROR : ACCEPTED;
        comparison->first = comparer->spacing;
        comparison->differing = comparer->misspaced_cases;
        comparison->explanation.length = 0;
    }
}

bool compare(const struct problem *problem, struct reader *input, struct reader *output,
             struct comparison *comparison)
{
    struct comparer comparer = {.output = output};
    struct text answer = {0};
    comparison->explanation.length = 0;

    struct cases cases;
    for (open_cases(&cases, problem, input); read_next_case(&cases);) {
        answer.length = 0;
        problem->answer(cases.state, cases.number, &answer);
        struct view view = {.brief = true};
        view.line = compare_case(&comparer, cases.number, &answer);
        if (comparer.is_wrong && comparer.wrong_cases == 1)
            problem->practice->explain(cases.state, &view, &comparison->explanation);
    }
    if (!failed(input->error))
        compare_rest(&comparer);
    comparison->cases = cases.count;
    conclude(&comparer, comparison);
    text_free(&answer);
    return close_cases(&cases);
}
