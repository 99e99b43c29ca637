// Splits the input into tokens and lines, and words the error when a token is not what was wanted.
#include "input/reader.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/bits.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/minmax.h"

static void start(struct reader *reader, struct error *error)
{
    *reader = (struct reader){.line = 1, .stops = "", .error = error};
    // Memory that is never touched costs nothing, so only the padding is cleared.
    reader->block = allocate_unset(READER_BLOCK + READER_PADDING);
    memset(reader->block, 0, READER_PADDING);
    reader->at = reader->block;
    reader->end = reader->block;
}

bool reader_open(struct reader *reader, const char *path, struct error *error)
{
    start(reader, error);
    return source_open(&reader->source, path, error);
}

void reader_from_memory(struct reader *reader, const char *bytes, size_t length,
                        struct error *error)
{
    start(reader, error);
    source_from_memory(&reader->source, bytes, length, error);
}

void reader_close(struct reader *reader)
{
    source_close(&reader->source);
    free(reader->block);
}

struct position reader_position(const struct reader *reader)
{
    int64_t index = reader->at - reader->block;
    return (struct position){.line = reader->line,
                             .column = (uint64_t)(index - reader->line_start) + 1};
}

// Moves the unread bytes to the front of the block, which keeps a token in one piece.
static bool refill(struct reader *reader)
{
    if (failed(reader->error))
        return false;
    size_t kept = (size_t)(reader->end - reader->at);
    reader->line_start -= reader->at - reader->block;
    memmove(reader->block, reader->at, kept);

    char *fresh = reader->block + kept;
    size_t added = source_read(&reader->source, fresh, READER_BLOCK - kept);
    memset(fresh + added, 0, READER_PADDING);
    reader->at = reader->block;
    reader->end = fresh + added;

    size_t noted = smaller(added, READER_OPENING - reader->opening_length);
    memcpy(reader->opening + reader->opening_length, fresh, noted);
    reader->opening_length += noted;
    return added > 0;
}

static inline int byte_at(struct reader *reader, size_t offset)
{
    while ((size_t)(reader->end - reader->at) <= offset)
        if (!refill(reader))
            return END_OF_INPUT;
    return (unsigned char)reader->at[offset];
}

int reader_peek_byte(struct reader *reader)
{
    return byte_at(reader, 0);
}

int reader_byte_at(struct reader *reader, size_t offset)
{
    assert(offset < READER_LOOKAHEAD);
    return byte_at(reader, offset);
}

bool reader_take(struct reader *reader, char byte)
{
    if (byte_at(reader, 0) != (unsigned char)byte)
        return false;
    reader->at++;
    if (byte == '\n')
        reader_begin_line(reader, reader->at);
    return true;
}

static bool matches_at(struct reader *reader, size_t offset, const char *bytes)
{
    for (size_t i = 0; bytes[i]; i++)
        if (byte_at(reader, offset + i) != (unsigned char)bytes[i])
            return false;
    return true;
}

// The length of an unusual space at `offset`, or 0 if there is none. Web pages and DOS leave these
// where a space, or nothing, was meant: each of Unicode's spaces, the characters of no width, and a
// final Ctrl-Z.
static size_t odd_space_length(struct reader *reader, size_t offset)
{
    static const char *const spaces[] = {
        "\xc2\x85", u8"\u00a0", u8"\u1680", u8"\u180e", u8"\u2000", u8"\u2001", u8"\u2002",
        u8"\u2003", u8"\u2004", u8"\u2005", u8"\u2006", u8"\u2007", u8"\u2008", u8"\u2009",
        u8"\u200a", u8"\u200b", u8"\u200c", u8"\u200d", u8"\u200e", u8"\u200f", u8"\u2028",
        u8"\u2029", u8"\u202f", u8"\u205f", u8"\u2060", u8"\u3000", u8"\ufeff",
    };
    if (byte_at(reader, offset) == CONTROL_Z) {
        size_t next = offset + 1;
        if (byte_at(reader, next) == '\r')
            next++;
        if (byte_at(reader, next) == '\n')
            next++;
        return byte_at(reader, next) == END_OF_INPUT ? 1 : 0;
    }
    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        if (matches_at(reader, offset, spaces[i]))
            return strlen(spaces[i]);
    return 0;
}

size_t reader_space_at(struct reader *reader, size_t offset)
{
    int byte = byte_at(reader, offset);
    if (byte == CONTROL_Z || byte > '~')
        return odd_space_length(reader, offset);
    return is_white(byte) && !is_line_end(byte) ? 1 : 0;
}

static void note_extra_space(struct reader *reader)
{
    if (reader->validation)
        note_violation(reader, RULE_LAYOUT, reader_peek(reader), "no more white space");
}

bool reader_skip_to_line_end(struct reader *reader)
{
    size_t length = reader_space_at(reader, 0);
    while (length > 0) {
        note_extra_space(reader);
        reader->at += length;
        length = reader_space_at(reader, 0);
    }
    return is_line_end(byte_at(reader, 0));
}

bool reader_take_line_end(struct reader *reader)
{
    if (byte_at(reader, 0) != END_OF_INPUT)
        note_extra_space(reader);
    bool has_return = reader_take(reader, '\r');
    if (reader_take(reader, '\n'))
        return true;
    if (has_return)
        reader_begin_line(reader, reader->at);
    return has_return;
}

void reader_skip_white(struct reader *reader)
{
    while (reader_skip_to_line_end(reader) && reader_take_line_end(reader))
        continue;
}

bool reader_token_ends_at(struct reader *reader, size_t offset)
{
    int byte = byte_at(reader, offset);
    if (is_digit(byte) || is_letter(byte))
        return false;
    if (is_line_end(byte) || reader_space_at(reader, offset))
        return true;
    return byte != '\0' && strchr(reader->stops, byte);
}

struct token reader_peek(struct reader *reader)
{
    size_t length = 0;
    while (length < TOKEN_CUT && !reader_token_ends_at(reader, length))
        length++;
    return (struct token){.bytes = reader->at, .length = length, .at = reader_position(reader)};
}

// Records bad input. The message starts with the case, and ends with any likely cause. `found` is
// the token that was refused, if that is known.
static void record(const struct reader *reader, struct error *error, struct token found,
                   const char *what)
{
    if (failed(error))
        return;
    if (reader->case_number)
        fail(error, "%s %" PRIu64 ": %s", reader->case_name, reader->case_number, what);
    else
        fail(error, "%s", what);
    error->status = STATUS_BAD_INPUT;
    error->file = reader->source.name;
    error->at = found.at;

    bool has_zero_byte = memchr(reader->opening, '\0', reader->opening_length) ||
                         memchr(found.bytes, '\0', found.length);
    if (has_zero_byte)
        add_advice(
            error,
            "this is not text: it has a zero byte, as in a compressed file or in UTF-16 without its mark; unpack it, or save it as UTF-8");
    else if (reader->hint[0])
        add_advice(error, "%s", reader->hint);
}

bool reader_fail(struct reader *reader, struct position at, const char *format, ...)
{
    char what[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    record(reader, reader->error, (struct token){.bytes = "", .at = at}, what);
    return false;
}

// Names the white space, or the end of the input, that stands where a token was wanted. Returns
// NULL if the bytes are better quoted.
static const char *name_of_gap(struct reader *reader)
{
    int byte = byte_at(reader, 0);
    if (byte == END_OF_INPUT)
        return "the end of the input";
    if (byte == '\r' && reader->validation)
        return "a carriage return";
    if (is_line_end(byte))
        return reader_position(reader).column == 1 ? "a blank line" : "the end of the line";
    return byte == ' ' ? "a space" : NULL;
}

static void record_expected(struct reader *reader, struct error *error, struct token found,
                            const char *wanted)
{
    char what[512], shown[SHOWN_TOKEN];
    const char *gap = found.length ? NULL : name_of_gap(reader);
    if (!found.length && !gap) {
        found.length = larger(reader_space_at(reader, 0), 1);
        found.bytes = reader->at;
    }
    escape(shown, sizeof shown, found.bytes, found.length);
    if (gap)
        snprintf(what, sizeof what, "expected %s, found %s", wanted, gap);
    else
        snprintf(what, sizeof what, "expected %s, found \"%s\"", wanted, shown);
    record(reader, error, found, what);
}

bool reader_expected(struct reader *reader, struct token found, const char *format, ...)
{
    char wanted[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    record_expected(reader, reader->error, found, wanted);
    return false;
}

void note_violation(struct reader *reader, enum rule rule, struct token found, const char *format,
                    ...)
{
    struct validation *validation = reader->validation;
    if (!validation || has_bit(validation->broken_rules, rule))
        return;
    validation->broken_rules |= 1U << rule;
    char wanted[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    struct error *first = rule == RULE_LAYOUT ? &validation->layout : &validation->content;
    record_expected(reader, validation->is_strict ? reader->error : first, found, wanted);
}
