// Reads the output that is being checked: by lines, or item by item for a judge that ignores space.
#include "practice/output_lines.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"

enum { FIRST_BYTES = 1 << 20 }; // any output may be this long; each right line allows it more

struct line line_at(const struct text *text, size_t from)
{
    const char *start = text->bytes + from, *line_end = memchr(start, '\n', text->length - from);
    struct line line;
    line.length =
        smaller(line_end ? (size_t)(line_end + 1 - start) : text->length - from, LINE_KEPT);
    memcpy(line.bytes, start, line.length);
    return line;
}

bool lines_equal(const struct line *a, const struct line *b)
{
    return a->length == b->length && memcmp(a->bytes, b->bytes, a->length) == 0;
}

void excerpt_add(struct excerpt *excerpt, const struct line *line)
{
    uint64_t number = ++excerpt->count;
    if (!excerpt->ring)
        excerpt->ring = allocate_unset(EXCERPT_LINES * sizeof *excerpt->ring);
    if (!excerpt->focus || number <= EXCERPT_LINES ||
        number <= excerpt->focus + EXCERPT_LINES / 2) {
        struct line *kept = &excerpt->ring[number % EXCERPT_LINES];
        memcpy(kept->bytes, line->bytes, kept->length = line->length);
        excerpt->last = number;
    }
}

struct excerpt excerpt_copy(const struct excerpt *original)
{
    struct excerpt copy = *original;
    size_t size = EXCERPT_LINES * sizeof *copy.ring;
    if (original->ring)
        copy.ring = memcpy(allocate_unset(size), original->ring, size);
    return copy;
}

bool open_output_file(struct output *output, const char *path, struct error *error)
{
    *output = (struct output){.bytes_left = FIRST_BYTES};
    return reader_open(&output->reader, path, error);
}

void open_output_text(struct output *output, const struct text *text, bool is_raw,
                      struct error *error)
{
    *output = (struct output){.is_raw = is_raw, .bytes_left = FIRST_BYTES};
    reader_from_memory(&output->reader, text->bytes, text->length, error);
    if (is_raw)
        output->reader.source.encoding = ENCODING_AS_IS;
}

void close_output(struct output *output)
{
    reader_close(&output->reader);
    for (size_t i = 0; i < FIRSTS; i++)
        free(output->excerpts[i].ring);
}

// Any line end comes as one LF.
static int take_byte(struct output *output)
{
    struct reader *reader = &output->reader;
    if (!output->is_raw && reader_peek_byte(reader) == CONTROL_Z && reader_skip_to_line_end(reader))
        reader_take_line_end(reader); // it was a final one
    int byte = output->bytes_left ? reader_peek_byte(reader) : END_OF_INPUT;
    if (byte == END_OF_INPUT)
        return byte;
    reader_take(reader, (char)byte);
    output->bytes_left--;
    return byte == '\r' && (reader_take(reader, '\n') || !output->is_raw) ? '\n' : byte;
}

// A line longer than LINE_KEPT comes in pieces. No right line is that long, and an endless one
// must not be read to its end.
void read_output_line(struct output *output)
{
    struct line *line = &output->line;
    bool is_later_piece = line->length && line->bytes[line->length - 1] != '\n';
    output->at = line->length = 0;
    for (int byte = 0; byte != '\n' && line->length < LINE_KEPT;) {
        byte = take_byte(output);
        if (byte == END_OF_INPUT && (output->is_raw || !line->length))
            break;
        byte = byte == END_OF_INPUT ? '\n' : byte;
        line->bytes[line->length++] = (char)byte;
    }
    for (size_t i = 0; i < FIRSTS && line->length && !is_later_piece; i++)
        excerpt_add(&output->excerpts[i], line);
}

static int peek_byte(struct output *output)
{
    if (output->at == output->line.length)
        read_output_line(output);
    return output->line.length ? (unsigned char)output->line.bytes[output->at] : END_OF_INPUT;
}

// Returns whether the white space held a line end.
static bool skip_white(struct output *output)
{
    bool has_line_end = false;
    while (is_white(peek_byte(output)))
        has_line_end |= output->line.bytes[output->at++] == '\n';
    return has_line_end;
}

// Items may be spread over several lines. But once they differ from those expected, this stops at
// the next line end, so that one missing item does not make every later answer look wrong.
struct line read_output_items(struct output *output, const struct line *expected)
{
    size_t items = expected->length ? 1 : LINE_KEPT;
    for (size_t i = 0; i < expected->length; i++)
        items += expected->bytes[i] == ' ';

    struct line line;
    for (line.length = 0; items > 0 && line.length + 2 < LINE_KEPT; items--) {
        bool differs =
            line.length > expected->length || memcmp(line.bytes, expected->bytes, line.length) != 0;
        if ((skip_white(output) && differs) || peek_byte(output) == END_OF_INPUT)
            break;
        output->item_line = output->excerpts->count;
        while (line.length + 1 < LINE_KEPT && peek_byte(output) != END_OF_INPUT &&
               !is_white(peek_byte(output)))
            line.bytes[line.length++] = output->line.bytes[output->at++];
        line.bytes[line.length++] = ' ';
    }
    if (line.length)
        line.bytes[line.length - 1] = '\n';
    return line;
}
