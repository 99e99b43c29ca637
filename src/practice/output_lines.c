// Reads the output that is being checked: by lines, or item by item for --ignore-space.
#include "practice/compare.h"

#include "base/memory.h"

enum { BLANK_FLOOD = 1 << 20 };

struct line line_at(const struct text *text, size_t from, size_t to)
{
    const char *start = text->bytes + from, *line_end = memchr(start, '\n', to - from);
    struct line line;
    line.length = smaller(line_end ? (size_t)(line_end + 1 - start) : to - from, LINE_KEPT);
    memcpy(line.bytes, start, line.length);
    return line;
}

bool lines_equal(const struct line *a, const struct line *b)
{
    return a->length == b->length && memcmp(a->bytes, b->bytes, a->length) == 0;
}

bool is_blank_flood(const struct output *output)
{
    return output->blanks > BLANK_FLOOD;
}

static bool is_raw(const struct output *output)
{
    return output->reader->is_raw;
}

static int peek_byte(struct output *output)
{
    struct reader *reader = output->reader;
    if (is_blank_flood(output))
        return END_OF_INPUT;
    if (reader_peek_byte(reader) == CONTROL_Z && !is_raw(output) &&
        reader_skip_to_line_end(reader)) // a final one
        reader_take_line_end(reader);
    return reader_peek_byte(reader);
}

// Any line end comes as one LF.
static int take_byte(struct output *output)
{
    struct reader *reader = output->reader;
    int byte = peek_byte(output);
    if (byte == END_OF_INPUT)
        return byte;
    reader_take(reader, (char)byte);
    output->blanks = is_white(byte) ? output->blanks + 1 : 0;
    return byte == '\r' && (reader_take(reader, '\n') || !is_raw(output)) ? '\n' : byte;
}

// A line too long to keep comes in pieces, which is wrong either way and never waits on a flood.
void read_output_line(struct output *output, struct line *line)
{
    line->length = 0;
    for (int byte = 0; byte != '\n' && line->length < LINE_KEPT;) {
        byte = take_byte(output);
        if (byte == END_OF_INPUT) {
            if (is_raw(output) || !line->length)
                return;
            byte = '\n';
        }
        line->bytes[line->length++] = (char)byte;
    }
}

// Returns whether the white space held a line end.
static bool skip_white(struct output *output)
{
    bool has_line_end = false;
    while (is_white(peek_byte(output)))
        has_line_end |= take_byte(output) == '\n';
    return has_line_end;
}

// Once the items differ, a line end stops them, so that the next answer is not swallowed too.
void read_output_items(struct output *output, const struct line *expected, struct line *line)
{
    size_t items = expected->length ? 1 : LINE_KEPT;
    for (size_t i = 0; i < expected->length; i++)
        items += expected->bytes[i] == ' ';

    line->length = 0;
    for (; items > 0 && line->length + 2 < LINE_KEPT; items--) {
        bool differs = line->length > expected->length ||
                       memcmp(line->bytes, expected->bytes, line->length) != 0;
        if ((skip_white(output) && differs) || peek_byte(output) == END_OF_INPUT)
            break;
        while (line->length + 1 < LINE_KEPT && peek_byte(output) != END_OF_INPUT &&
               !is_white(peek_byte(output)))
            line->bytes[line->length++] = (char)take_byte(output);
        line->bytes[line->length++] = ' ';
    }
    if (line->length)
        line->bytes[line->length - 1] = '\n';
}
