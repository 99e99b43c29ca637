// Shows the texts of a failure. Each is whole up to 40 lines; a longer one keeps the part that
// matters, and says how many lines are left out.
#include "cli/report.h"

#include <inttypes.h>

#include "base/memory.h"

enum {
    LINE_SIZE = 1024,   // a C++ signature can be long, and its file and line come after it
    BEFORE_ERROR = 5,   // lines; Node names the place before the error
    END_OF_ERRORS = 10, // lines; Python names the error last
    FLOOD_LINES = 10,
    BEFORE_FLOOD = 3, // lines
};

static void put_left_out(struct text *out, uint64_t lines)
{
    if (lines)
        text_print(out, "  (%" PRIu64 " line%s left out)\n", lines, plural(lines));
}

// The start of the line that comes `count` lines after the one at byte `at`.
static size_t skip_lines(const struct text *text, size_t at, uint64_t count)
{
    for (; count > 0 && at < text->length; at++)
        count -= text->bytes[at] == '\n';
    return at;
}

// A tab becomes spaces, so that a caret stays under its column.
static void put_line(struct text *out, const char *bytes, size_t length)
{
    struct text line = {0};
    for (size_t i = 0; i < smaller(length, LINE_SIZE) && bytes[i] != '\n'; i++)
        text_add(&line, bytes[i] == '\t' ? "    " : bytes + i, bytes[i] == '\t' ? 4 : 1);
    char shown[LINE_SIZE];
    escape(shown, sizeof shown, line.bytes, line.length);
    text_print(out, "%s%s\n", *shown ? "  " : "", shown);
    text_free(&line);
}

static void put_lines(struct text *out, const struct text *text, size_t from, size_t to)
{
    for (; from < to; from = skip_lines(text, from, 1))
        put_line(out, text->bytes + from, to - from);
}

void put_input(struct text *out, const struct text *input, uint64_t focus)
{
    size_t count = count_lines(input), shown = smaller(count, EXCERPT_LINES);
    size_t before = smaller(larger((size_t)focus, shown / 2) - shown / 2, count - shown);
    size_t from = skip_lines(input, 0, before);
    put_left_out(out, before);
    put_lines(out, input, from, skip_lines(input, from, shown));
    put_left_out(out, count - before - shown);
}

void put_errors(struct text *out, const char *title, const struct run *run)
{
    const struct text *errors = &run->errors;
    if (!errors->length)
        return;
    size_t count = count_lines(errors) + (errors->bytes[errors->length - 1] != '\n');
    size_t hidden = larger(count, EXCERPT_LINES) - EXCERPT_LINES;
    size_t error = larger((size_t)first_error_line(errors), BEFORE_ERROR + 1);
    size_t before = smaller(error - (BEFORE_ERROR + 1), hidden);
    size_t from = skip_lines(errors, 0, before);
    size_t to = skip_lines(errors, from, EXCERPT_LINES - END_OF_ERRORS);
    uint64_t lost_before = from > ERRORS_KEPT ? run->lost_lines : 0;

    text_print(out, "\n%s:\n", title);
    put_left_out(out, before + lost_before);
    put_lines(out, errors, from, to);
    put_left_out(out, hidden - before + run->lost_lines - lost_before);
    put_lines(out, errors, skip_lines(errors, to, hidden - before), errors->length);
}

// Where only white space is wrong, it is made visible.
static void put_output_line(struct text *out, const struct line *line, bool is_marked,
                            bool shows_space)
{
    bool has_end = line->bytes[line->length - 1] == '\n';
    char shown[LINE_SIZE];
    escape(shown, sizeof shown, line->bytes, line->length - (has_end && !shows_space));
    for (char *space = shown; shows_space && (space = strchr(space, ' ')) != NULL;)
        *space = '_';
    text_print(out, "%s%s%s\n",
               is_marked ? "> "
               : *shown  ? "  "
                         : "",
               shown, !has_end && line->length == LINE_KEPT ? "..." : "");
}

// `column` is where a caret goes under the marked line, from 0, or SIZE_MAX for none.
static void put_excerpt(struct text *out, const struct excerpt *excerpt, bool is_flood,
                        bool is_marked, bool shows_space, size_t column)
{
    uint64_t last = excerpt->last, before = last > EXCERPT_LINES ? last - EXCERPT_LINES : 0;
    if (is_flood && excerpt->focus > before + BEFORE_FLOOD)
        before = excerpt->focus - BEFORE_FLOOD - 1;
    if (is_flood && last > before + FLOOD_LINES)
        last = before + FLOOD_LINES;
    put_left_out(out, before);
    for (uint64_t number = before + 1; number <= last; number++) {
        bool is_focus = is_marked && number == excerpt->focus;
        put_output_line(out, excerpt_line(excerpt, number), is_focus, shows_space);
        if (is_focus && column != SIZE_MAX) {
            text_print(out, "  %*s", (int)column, "");
            put_styled(out, STYLE_BAD, "^");
            text_put(out, "\n");
        }
    }
    put_left_out(out, excerpt->count - last);
    if (!excerpt->count || (is_marked && excerpt->focus > excerpt->count))
        text_print(out, "%c (nothing%s)\n", is_marked ? '>' : ' ', excerpt->count ? " more" : "");
}

void put_outputs(struct text *out, const struct comparison *comparison, const char *name,
                 enum marking marking)
{
    const struct line *expected = &comparison->first.expected, *got = &comparison->first.got;
    bool is_marked = marking != MARK_NOTHING && comparison->first.exists;
    bool shows_space = is_marked && comparison->verdict == PRESENTATION_ERROR;
    size_t same = 0;
    while (same + 1 < expected->length && same < got->length &&
           expected->bytes[same] == got->bytes[same])
        same++;

    text_print(out, "\nExpected output%s:\n", shows_space ? " (_ is a space, \\n a line end)" : "");
    put_excerpt(out, &comparison->expected, false, is_marked, shows_space, SIZE_MAX);
    text_put(out, "\n");
    put_escaped(out, name);
    text_put(out, ":\n");
    put_excerpt(out, &comparison->output, comparison->is_flood, is_marked, shows_space,
                marking == MARK_COLUMN ? same : SIZE_MAX);
    if (is_marked && marking == MARK_LINE && got->length) {
        text_put(out, "\nThe items that it has in place of the marked line:\n");
        put_output_line(out, got, false, false);
    }
}

// An explanation is our own text, and may hold colour.
void put_explanation(struct text *out, const struct problem *problem,
                     const struct comparison *comparison)
{
    const struct text *text = &comparison->explanation;
    if (!text->length)
        return;
    text_print(out, "\nThe right answer to %s %" PRIu32 ":\n", problem->case_name,
               comparison->first.number);
    for (size_t at = 0, next, end = skip_lines(text, 0, EXCERPT_LINES); at < end; at = next) {
        next = skip_lines(text, at, 1);
        text_print(out, "%s%.*s", next > at + 1 ? "  " : "", (int)(next - at), text->bytes + at);
    }
    put_left_out(out, larger(count_lines(text), EXCERPT_LINES) - EXCERPT_LINES);
}
