// Fits text to the width of the screen: by wrapping it, or in two columns.
#include "base/terminal.h"

#include "base/memory.h"

enum { WIDEST_LEFT = 16, ESCAPE = '\033' };

static const char gutter[] = "  |  ";

void put_wrapped(struct text *out, const char *string, size_t column, size_t indent)
{
    for (; column + strlen(string) > SCREEN_COLUMNS; column = indent) {
        size_t room = SCREEN_COLUMNS - column, length = room;
        while (length > 0 && string[length] != ' ')
            length--;
        if (length < room / 2) // a long word is cut, but not inside a character of UTF-8
            for (length = room; (string[length] & 0xc0) == 0x80;)
                length--;
        text_print(out, "%.*s\n%*s", (int)length, string, (int)indent, "");
        string += length + (string[length] == ' ');
    }
    text_print(out, "%s\n", string);
}

// A text of whole lines, being copied into a column.
struct column {
    const struct text *text;
    size_t at, lines_left, width;
};

// Copies the next line, cut to the width, and returns how wide it came out. Style codes take no
// room, and are kept even past the cut so that none is left switched on.
static size_t put_line(struct text *out, struct column *column)
{
    size_t shown = 0;
    bool in_code = false;
    for (const char *c; *(c = &column->text->bytes[column->at++]) != '\n';) {
        in_code |= *c == ESCAPE;
        bool is_last_place = shown + 1 == column->width && c[1] != '\n' && c[1] != ESCAPE;
        if (in_code || shown < column->width)
            text_add(out, !in_code && is_last_place ? ">" : c, 1);
        shown += !in_code && shown < column->width;
        in_code &= *c != 'm';
    }
    column->lines_left--;
    return shown;
}

static size_t put_cell(struct text *out, struct column *column, bool is_last_row)
{
    if (!column->lines_left)
        return 0;
    if (!is_last_row || column->lines_left == 1)
        return put_line(out, column);
    size_t before = out->length;
    text_print(out, "(%zu more)", column->lines_left);
    return out->length - before;
}

void put_columns(struct text *out, const struct text *left, const struct text *right, size_t lines)
{
    struct column first = {left, 0, count_lines(left), SCREEN_COLUMNS};
    struct column second = {right, 0, count_lines(right), SCREEN_COLUMNS};
    bool has_both = first.lines_left && second.lines_left;
    if (has_both) {
        first.width = WIDEST_LEFT;
        second.width = SCREEN_COLUMNS - WIDEST_LEFT - strlen(gutter);
    }
    lines = smaller(lines, larger(first.lines_left, second.lines_left));
    for (size_t row = 1; row <= lines; row++) {
        size_t used = put_cell(out, &first, row == lines);
        if (has_both && second.lines_left)
            text_print(out, "%*s%s", (int)(first.width - smaller(used, first.width)), "", gutter);
        put_cell(out, &second, row == lines);
        text_put(out, "\n");
    }
}
