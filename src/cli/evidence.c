// Shows the texts of a failure. A text of up to 40 lines is shown whole. Of a longer text, the
// report keeps the part that matters, and says how many lines are left out.
#include "cli/evidence.h"

#include <inttypes.h>

#include "base/escape.h"
#include "base/minmax.h"
#include "base/style.h"
#include "base/terminal.h"

enum {
    LINE_SIZE = 1024,       // the most bytes that are shown of one line
    BEFORE_WRONG_BYTE = 50, // bytes of a marked line, so that the caret stays on the screen
    LINES_PAST_LIMIT = 10,  // lines of an output that passed the output limit
};

void put_left_out(struct text *out, uint64_t lines)
{
    if (lines)
        text_print(out, "  (%" PRIu64 " line%s left out)\n", lines, plural(lines));
}

static void skip_lines(struct slice *text, size_t count)
{
    for (size_t i = 0; i < count; i++)
        take_line(text);
}

// Writes a line to `shown` as it will be printed. With `shows_space`, a space becomes _, and a tab
// or a line end is escaped. Otherwise a tab becomes spaces, so that a caret stays under its column.
static void format_line(char *shown, size_t size, struct slice line, bool shows_space)
{
    struct text spelled = {0};
    for (const char *at = line.at; at < line.end && spelled.length < size; at++) {
        if (shows_space)
            text_add(&spelled, *at == ' ' ? "_" : at, 1);
        else if (*at == '\t')
            text_put(&spelled, "    ");
        else if (*at != '\n')
            text_add(&spelled, at, 1);
    }
    escape(shown, size, spelled.bytes, spelled.length);
    text_free(&spelled);
}

static void put_formatted(struct text *out, const char *lead, struct slice line, bool shows_space)
{
    char shown[LINE_SIZE];
    format_line(shown, sizeof shown, line, shows_space);
    text_print(out, "%s%s\n", *shown ? lead : "", shown);
}

void put_line(struct text *out, const char *lead, struct slice line)
{
    put_formatted(out, lead, line, false);
}

// Takes `count` lines off the front of the text, and shows them.
static void put_lines(struct text *out, struct slice *text, size_t count, bool shows_space)
{
    for (; count > 0 && text->at < text->end; count--)
        put_formatted(out, "  ", take_line(text), shows_space);
}

// What stands in place of a line of the text that has nothing to show.
static const char *describe_empty(const struct text *text, struct slice line)
{
    if (slice_length(line))
        return "(a blank line)";
    return text->length ? "(nothing more)" : "(nothing)";
}

// Shows the line that holds byte `at`, after `lead` and in up to `size` bytes. Returns the column
// that the byte is in.
static size_t put_marked_line(struct text *out, const char *lead, const struct text *text,
                              size_t at, size_t size, bool shows_space)
{
    struct slice line = line_at(text, at);
    struct slice before = {.at = line.at, .end = slice_of(text).at + at};
    const char *cut = slice_length(before) > BEFORE_WRONG_BYTE ? "..." : "";
    if (*cut) {
        before.at = before.end - BEFORE_WRONG_BYTE;
        line.at = before.at;
    }
    char shown[LINE_SIZE];
    format_line(shown, size, line, shows_space);
    text_print(out, "%s%s%s\n", lead, cut, *shown ? shown : describe_empty(text, line));
    // Escapes and tabs take more columns than bytes, so the part before the
    // byte is measured as shown.
    format_line(shown, size, before, shows_space);
    return strlen(lead) + strlen(cut) + strlen(shown);
}

enum marking {
    MARK_NOTHING,
    MARK_LINE, // with > before it
    MARK_BYTE, // the same, and with ^ under the byte
};

// Shows up to `most` lines around the one that holds byte `at`.
static void put_excerpt(struct text *out, const struct text *text, size_t at, size_t most,
                        enum marking marking, bool shows_space)
{
    size_t count = count_lines(text);
    size_t shown = smaller(count, most);
    size_t focus = line_number_at(text, at);
    // How many lines are left out first. The focus is in the middle, unless it is near either end.
    size_t before = focus > shown / 2 ? focus - shown / 2 : 0;
    before = smaller(before, count - shown);
    struct slice rest = slice_of(text);
    put_left_out(out, before);
    skip_lines(&rest, before);
    if (marking == MARK_NOTHING) {
        put_lines(out, &rest, shown, shows_space);
        if (count == 0)
            text_put(out, "  (nothing)\n");
    } else {
        put_lines(out, &rest, focus - before - 1, shows_space);
        size_t column = put_marked_line(out, "> ", text, at, LINE_SIZE, shows_space);
        if (marking == MARK_BYTE && focus <= count) {
            text_print(out, "%*s", (int)column, "");
            put_styled(out, STYLE_BAD, "^");
            text_put(out, "\n");
        }
        take_line(&rest);
        size_t last = before + shown;
        put_lines(out, &rest, last > focus ? last - focus : 0, shows_space);
    }
    put_left_out(out, count - before - shown);
}

void put_input(struct text *out, const struct text *input, uint64_t line)
{
    struct slice rest = slice_of(input);
    skip_lines(&rest, (size_t)line);
    put_excerpt(out, input, input->length - slice_length(rest), EXCERPT_LINES, MARK_NOTHING, false);
}

void put_outputs(struct text *out, const struct comparison *comparison, const char *name,
                 bool marks_difference)
{
    bool shows_space = marks_difference && comparison->verdict == PRESENTATION_ERROR;
    text_print(out, "\nExpected output%s:\n", shows_space ? " (_ is a space, \\n a line end)" : "");
    put_excerpt(out, &comparison->expected, comparison->first.expected_at, EXCERPT_LINES,
                marks_difference ? MARK_LINE : MARK_NOTHING, shows_space);
    text_put(out, "\n");
    put_escaped(out, name);
    text_put(out, ":\n");
    put_excerpt(out, &comparison->output, comparison->first.output_at,
                comparison->exceeds_output_limit ? LINES_PAST_LIMIT : EXCERPT_LINES,
                marks_difference ? MARK_BYTE : MARK_NOTHING, shows_space);
}

void put_differing_lines(struct text *out, const struct comparison *comparison)
{
    enum { SIZE = SCREEN_COLUMNS - sizeof "  Expected: " };
    bool shows_space = comparison->verdict == PRESENTATION_ERROR;
    put_marked_line(out, "  Expected: ", &comparison->expected, comparison->first.expected_at, SIZE,
                    shows_space);
    put_marked_line(out, "  Given:    ", &comparison->output, comparison->first.output_at, SIZE,
                    shows_space);
}

// An explanation is our own text, and may hold colour, so it is not escaped.
void put_explanation(struct text *out, const struct problem *problem,
                     const struct comparison *comparison)
{
    struct slice rest = slice_of(&comparison->explanation);
    size_t count = count_lines(&comparison->explanation);
    if (!count)
        return;
    text_print(out, "\nThe right answer to %s %" PRIu32 ":\n", problem->case_name,
               comparison->first.number);
    size_t shown = smaller(count, EXCERPT_LINES);
    for (size_t i = 0; i < shown; i++) {
        struct slice line = take_line(&rest);
        text_put(out, *line.at == '\n' ? "" : "  ");
        text_add(out, line.at, slice_length(line));
    }
    put_left_out(out, count - shown);
}
