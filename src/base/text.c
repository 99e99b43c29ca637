// Builds text in a growing buffer.
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "base/minmax.h"

enum { FLUSH_BYTES = 1 << 16, MOST_DIGITS = 20 };

void text_make_room(struct text *text, size_t length)
{
    if (text->flush)
        text->flush();
    size_t needed = larger(text->length + length + 1, text->flush ? FLUSH_BYTES : 0);
    text->bytes = grow(text->bytes, &text->capacity, needed, 1);
}

void text_number(struct text *text, uint64_t number, char after)
{
    char *room = text_reserve(text, MOST_DIGITS + 1);
    size_t digits = 1;
    for (uint64_t power = 10; digits < MOST_DIGITS && number >= power; power *= 10)
        digits++;
    text->length += digits + 1;
    room[digits] = after;
    for (; digits > 0; digits--) {
        room[digits - 1] = (char)('0' + number % 10);
        number /= 10;
    }
}

void text_print(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *room = text_reserve(text, length + 1);
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

// This is not inline, so that all slices of an empty text point to the same "" and can be compared.
struct slice slice_of(const struct text *text)
{
    const char *bytes = text->bytes ? text->bytes : "";
    return (struct slice){.at = bytes, .end = bytes + text->length};
}

struct slice take_line(struct slice *text)
{
    const char *start = text->at;
    const char *line_end = memchr(start, '\n', slice_length(*text));
    text->at = line_end ? line_end + 1 : text->end;
    return (struct slice){.at = start, .end = text->at};
}

struct slice line_at(const struct text *text, size_t at)
{
    while (at > 0 && text->bytes[at - 1] != '\n')
        at--;
    struct slice rest = slice_of(text);
    rest.at += at;
    return take_line(&rest);
}

size_t line_number_at(const struct text *text, size_t at)
{
    size_t number = 1;
    for (size_t i = 0; i < at; i++)
        if (text->bytes[i] == '\n')
            number++;
    return number;
}

size_t count_lines(const struct text *text)
{
    return text->length ? line_number_at(text, text->length - 1) : 0;
}

void text_free(struct text *text)
{
    free(text->bytes);
    text->bytes = NULL;
    text->length = 0;
    text->capacity = 0;
}

void put_escaped(struct text *out, const char *string)
{
    size_t length = strlen(string);
    size_t size = strlen("\\xff") * length + sizeof "...";
    char *room = text_reserve(out, size);
    escape(room, size, string, length);
    out->length += strlen(room);
}
