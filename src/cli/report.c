// The parts that every report is made of, and the report of --check.
#include "cli/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum {
    LABEL_WIDTH = sizeof "Expected: " - 1,
    MOST_CONTEXT = 34, // columns shown before the first difference
    PROSE_SIZE = 512,
};

const char *const verdict_names[VERDICTS] = {
    [ACCEPTED] = "Accepted",
    [PRESENTATION_ERROR] = "Presentation error",
    [WRONG_ANSWER] = "Wrong answer",
    [TIME_LIMIT_EXCEEDED] = "Time limit exceeded",
    [MEMORY_LIMIT_EXCEEDED] = "Memory limit exceeded",
    [RUNTIME_ERROR] = "Runtime error",
};

void put_headline(struct text *out, enum verdict verdict, const char *format, ...)
{
    char rest[PROSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    put_styled(out, verdict == ACCEPTED ? STYLE_GOOD : STYLE_BAD, verdict_names[verdict]);
    text_put(out, ": ");
    put_wrapped(out, rest, strlen(verdict_names[verdict]) + strlen(": "), 0);
}

void put_prose(struct text *out, const char *format, ...)
{
    char prose[PROSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prose, sizeof prose, format, arguments);
    va_end(arguments);
    put_wrapped(out, prose, 0, 0);
}

void put_first_difference(struct text *out, const struct problem *problem,
                          const struct comparison *comparison)
{
    const struct difference *first = &comparison->first;
    enum verdict verdict = comparison->verdict;
    if (comparison->is_blank_flood)
        put_headline(out, verdict, "stopped after a flood of white space.");
    else if (verdict == PRESENTATION_ERROR)
        put_headline(out, verdict, "the answers are right, but not their white space.");
    else if (!first->expected.length)
        put_headline(out, verdict, "the output goes on after the last answer.");
    else if (!first->got.length)
        put_headline(out, verdict, "the output ends before %s %" PRIu32 " is answered.",
                     problem->case_name, first->number);
    else
        put_headline(out, verdict, "the answer to %s %" PRIu32 " differs.", problem->case_name,
                     first->number);
}

// Shows a line from byte `skipped` on. With `spacing`, its white space is made visible.
static void put_compared(struct text *out, const char *label, const struct line *line,
                         size_t skipped, bool spacing)
{
    size_t length = line->length;
    if (!spacing && length && line->bytes[length - 1] == '\n')
        length--;
    char shown[SCREEN_COLUMNS - LABEL_WIDTH - 2];
    escape(shown, sizeof shown, line->bytes + skipped, length - skipped);
    for (char *space = shown; spacing && (space = strchr(space, ' ')) != NULL;)
        *space = '_';
    text_print(out, "%-*s%s%s\n", LABEL_WIDTH, label, skipped ? "..." : "",
               line->length ? shown : "(nothing more)");
}

void put_expected_and_got(struct text *out, const struct comparison *comparison)
{
    const struct line *expected = &comparison->first.expected, *got = &comparison->first.got;
    bool spacing = comparison->verdict == PRESENTATION_ERROR;
    size_t same = 0;
    while (same + 1 < expected->length && same < got->length &&
           expected->bytes[same] == got->bytes[same])
        same++;
    size_t skipped = same - smaller(same, MOST_CONTEXT);

    if (spacing)
        put_prose(out, "For a judge that takes any white space between items, add --ignore-space.");
    if (comparison->right_with_other_flags)
        put_prose(out, OTHER_FLAGS_FORMAT ".", comparison->other_flags,
                  comparison->right_with_other_flags, comparison->differing,
                  plural(comparison->differing));
    if (memchr(got->bytes, '\0', got->length))
        put_prose(out, "The output has a zero byte, as UTF-16 without its mark does.");
    text_put(out, "\n");
    put_compared(out, "Expected:", expected, skipped, spacing);
    put_compared(out, "Got:", got, skipped, spacing);
    size_t column = LABEL_WIDTH + (skipped ? strlen("...") : 0) + same - skipped;
    text_print(out, "%*s", (int)column, "");
    put_styled(out, STYLE_BAD, "^");
    text_put(out, spacing ? "  (_ is a space, \\n a line end)\n" : "\n");
}

void put_input_and_explanation(struct text *out, const struct text *input,
                               const struct problem *problem, const struct comparison *comparison,
                               size_t reserved)
{
    enum { REPORT_LINES = SCREEN_LINES - 1, FEWEST_LINES = 2 }; // the next prompt takes one
    struct text explanation = {0};
    if (comparison && comparison->explanation.length) {
        text_print(&explanation, "The right answer to %s %" PRIu32 ":\n", problem->case_name,
                   comparison->first.number);
        text_append(&explanation, &comparison->explanation);
    }
    size_t used = smaller(count_lines(out) + reserved, REPORT_LINES - FEWEST_LINES);
    put_columns(out, input, &explanation, REPORT_LINES - used);
    text_free(&explanation);
}

void report_check(const struct problem *problem, const struct comparison *comparison)
{
    struct text report = {0};
    uint32_t differing = comparison->differing, cases = comparison->cases;
    if (comparison->verdict == ACCEPTED)
        put_headline(&report, ACCEPTED, "%" PRIu32 " case%s, all right.", cases, plural(cases));
    else if (differing && !comparison->is_blank_flood)
        put_headline(&report, comparison->verdict,
                     "%" PRIu32 " of %" PRIu32 " case%s differ%s, first %s %" PRIu32 ".", differing,
                     cases, plural(cases), differing == 1 ? "s" : "", problem->case_name,
                     comparison->first.number);
    else
        put_first_difference(&report, problem, comparison);
    if (comparison->first.exists) {
        put_expected_and_got(&report, comparison);
        put_input_and_explanation(&report, &(struct text){0}, problem, comparison, 0);
    }
    text_append(&standard_output, &report);
    text_free(&report);
}
