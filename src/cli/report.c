// The shape, and the sentences, that the reports of --check and --judge share.
#include "cli/report.h"

#include <inttypes.h>

#include "base/output.h"
#include "base/style.h"
#include "base/terminal.h"
#include "practice/practice.h"

const char *const verdict_names[VERDICTS] = {
    [ACCEPTED] = "Accepted",
    [PRESENTATION_ERROR] = "Presentation error",
    [WRONG_ANSWER] = "Wrong answer",
    [TIME_LIMIT_EXCEEDED] = "Time limit exceeded",
    [MEMORY_LIMIT_EXCEEDED] = "Memory limit exceeded",
    [RUNTIME_ERROR] = "Runtime error",
};

void put_verdict(struct text *out, enum verdict verdict)
{
    put_styled(out, verdict == ACCEPTED ? STYLE_GOOD : STYLE_BAD, verdict_names[verdict]);
}

// A long line wraps to several rows, and a colour's code, from ESC to m, takes no room.
size_t count_rows(const struct text *text)
{
    size_t rows = 0, column = 0;
    bool is_code = false;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->bytes[i];
        if (is_code || byte == '\033') {
            is_code = byte != 'm';
        } else if (byte == '\n') {
            rows++;
            column = 0;
        } else if (column == SCREEN_COLUMNS) {
            rows++;
            column = 1;
        } else {
            column++;
        }
    }
    return rows;
}

void print_report(struct report *report)
{
    struct text *out = &standard_output;
    text_put(&report->evidence, "\n");
    size_t rows =
        count_rows(&report->verdict) + count_rows(&report->evidence) + count_rows(&report->help);
    text_append(out, &report->verdict);
    text_append(out, &report->evidence);
    if (rows >= SCREEN_ROWS) { // the shell's prompt needs the last row
        text_append(out, &report->verdict);
        text_append(out, &report->differing_lines);
    }
    text_append(out, &report->help);
    text_free(&report->verdict);
    text_free(&report->evidence);
    text_free(&report->help);
    text_free(&report->differing_lines);
}

void put_case_count(struct text *out, const struct problem *problem, uint32_t count)
{
    const char *name = count == 1 ? problem->case_name : problem->practice->wording.cases_name;
    text_print(out, "%" PRIu32 " %s", count, name);
}

void put_problem(struct text *out, const struct problem *problem, bool offers_format)
{
    text_print(out, "The problem is %s%s.\n", problem->practice->wording.title,
               offers_format ? "; --format chooses another" : "");
}

// Without -O1, GCC does not warn of a variable that is never set.
void put_compiler_flags(struct text *out)
{
    text_put(out, "To look for the fault in C or C++, try it again, compiled with:\n"
                  "  -O1 -g -Wall -fsanitize=address,undefined\n");
}

void put_first_difference(struct text *out, const struct problem *problem,
                          const struct comparison *comparison)
{
    const struct difference *first = &comparison->first;
    // With lines missing or too many, or only a line's fixed text wrong, no answer can be blamed.
    bool is_of_answer = count_lines(&comparison->expected) == count_lines(&comparison->output) &&
                        comparison->explanation.length;
    if (comparison->exceeds_output_limit)
        text_put(out, "output limit exceeded.\n");
    else if (comparison->verdict == PRESENTATION_ERROR)
        text_put(out, "the answers are right, but not their white space.\n");
    else if (first->expected_at == comparison->expected.length)
        text_put(out, "the output goes on after the last answer.\n");
    else if (first->output_at == comparison->output.length)
        text_print(out, "the output ends before %s %" PRIu32 " is answered.\n", problem->case_name,
                   first->number);
    else if (!is_of_answer)
        text_print(out, "line %zu of the output differs.\n",
                   line_number_at(&comparison->output, first->output_at));
    else
        text_print(out, "the answer to %s %" PRIu32 " differs.\n", problem->case_name,
                   first->number);
}

void put_other_flags(struct text *out, const struct comparison *comparison)
{
    text_print(out, "%s would put %" PRIu32 " wrong answer%s right", comparison->other_flags,
               comparison->right_with_other_flags, plural(comparison->right_with_other_flags));
}

void put_difference_notes(struct text *out, const struct problem *problem,
                          const struct comparison *comparison, bool has_wrong_items)
{
    size_t lines = count_lines(&comparison->output);
    size_t expected = count_lines(&comparison->expected);
    if (lines != expected && !comparison->exceeds_output_limit)
        text_print(out, "The output has %zu line%s, and should have %zu.\n", lines, plural(lines),
                   expected);
    if (comparison->verdict == PRESENTATION_ERROR)
        text_print(out, "%s\n", problem->practice->real_judge.spacing);
    if (comparison->has_right_items && !has_wrong_items)
        text_put(
            out,
            "For a real judge that takes any white space between items, add --ignore-space.\n");
    if (comparison->right_with_other_flags) {
        put_other_flags(out, comparison);
        text_put(out, ".\n");
    }
    if (memchr(slice_of(&comparison->output).at, '\0', comparison->output.length))
        text_put(out, "The output has a zero byte, as UTF-16 without its mark does.\n");
}

void put_violation(struct text *out, const char *lead, const struct error *violation)
{
    if (!failed(violation))
        return;
    text_print(out, "%s\n  ", lead);
    put_escaped(out, violation->file);
    text_print(out, "%s%" PRIu64 ":%" PRIu64 ": %s\n", *violation->file ? ":" : "line ",
               violation->at.line, violation->at.column, violation->message);
}
