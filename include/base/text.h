// A growing buffer of text, and slices of one.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <string.h>

#include "base/error.h"

// Starts out as zeros.
struct text {
    char *bytes; // not terminated
    size_t length, capacity;
    void (*flush)(void); // if set, called to empty a full text instead of growing it
};

void text_make_room(struct text *text, size_t length);

// Returns room for `length` more bytes. The caller adds what it used to text->length.
static inline char *text_reserve(struct text *text, size_t length)
{
    if (text->capacity - text->length <= length)
        text_make_room(text, length);
    return text->bytes + text->length;
}

static inline void text_add(struct text *text, const char *bytes, size_t length)
{
    if (length) {
        memcpy(text_reserve(text, length), bytes, length);
        text->length += length;
    }
}

static inline void text_put(struct text *text, const char *string)
{
    text_add(text, string, strlen(string));
}

static inline void text_append(struct text *text, const struct text *other)
{
    text_add(text, other->bytes, other->length);
}

// Adds a number and the character that follows it, several times faster than text_print.
void text_number(struct text *text, uint64_t number, char after);

// Adds text as printf would. It also leaves a zero after the text, so that text->bytes can be used
// as a string.
void text_print(struct text *text, const char *format, ...) PRINTF_LIKE(2);

// A part of some text: the bytes from `at` up to, but not including, `end`.
struct slice {
    const char *at, *end;
};

// The whole text. The pointers are never NULL, even if the text is empty.
struct slice slice_of(const struct text *text);

static inline size_t slice_length(struct slice slice)
{
    return (size_t)(slice.end - slice.at);
}

static inline bool slice_equal(struct slice a, struct slice b)
{
    return slice_length(a) == slice_length(b) && memcmp(a.at, b.at, slice_length(a)) == 0;
}

static inline bool slice_starts_with(struct slice slice, const char *start)
{
    return slice_length(slice) >= strlen(start) && memcmp(slice.at, start, strlen(start)) == 0;
}

static inline bool text_equal(const struct text *a, const struct text *b)
{
    return slice_equal(slice_of(a), slice_of(b));
}

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

// Takes the first line off the text, and returns it with its LF.
struct slice take_line(struct slice *text);

// line_at gives the line that holds byte `at`, which is empty past the last LF. line_number_at
// gives that line's number, from 1.
struct slice line_at(const struct text *text, size_t at);
size_t line_number_at(const struct text *text, size_t at);

// A last line with no LF counts too.
size_t count_lines(const struct text *text);

void text_free(struct text *text);

// Adds a name that came from the user, escaped and whole.
void put_escaped(struct text *out, const char *string);

#endif
