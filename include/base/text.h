// Text being written: kept whole in memory, or passed on to a file a block at a time.
// Nothing here returns an error; a failure is recorded in the text's error.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <string.h>

#include "base/error.h"
#include "base/terminal.h"

struct text {
    char *bytes; // not terminated
    size_t length, capacity;
    struct error *error;
    const char *file; // NULL for text in memory
    int descriptor;
    struct progress *progress; // if set, erased before each write
};

static inline struct text text_in_memory(struct error *error)
{
    return (struct text){.error = error};
}

static inline struct text text_to_file(int descriptor, const char *name, struct error *error)
{
    return (struct text){.error = error, .file = name, .descriptor = descriptor};
}

bool text_make_room(struct text *text, size_t length);

// Returns room for `length` more bytes, or NULL. The caller adds what it used to text->length.
static inline char *text_reserve(struct text *text, size_t length)
{
    if (text->capacity - text->length <= length && !text_make_room(text, length))
        return NULL;
    return text->bytes + text->length;
}

static inline void text_add(struct text *text, const char *bytes, size_t length)
{
    char *room = length ? text_reserve(text, length) : NULL;
    if (room) {
        memcpy(room, bytes, length);
        text->length += length;
    }
}

static inline void text_put(struct text *text, const char *string)
{
    text_add(text, string, strlen(string));
}

// Adds a number and the character that follows it, several times faster than text_print.
void text_number(struct text *text, uint64_t number, char after);

void text_print(struct text *text, const char *format, ...) PRINTF_LIKE(2);

static inline bool text_equal(const struct text *a, const struct text *b)
{
    return a->length == b->length && (!a->length || memcmp(a->bytes, b->bytes, a->length) == 0);
}

// Writes the whole text to an open file.
void text_write(const struct text *text, int descriptor, const char *name);

// Writes out what a file's text holds.
void text_flush(struct text *text);

void text_free(struct text *text);

#endif
