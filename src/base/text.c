#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

enum { BLOCK = 1 << 16, MOST_DIGITS = 20 };

bool text_make_room(struct text *text, size_t length)
{
    text_flush(text);
    size_t needed = larger(text->length + length + 1, text->file ? BLOCK : 0);
    char *bytes = grow(text->error, text->bytes, &text->capacity, needed, 1);
    if (bytes)
        text->bytes = bytes;
    return bytes != NULL;
}

void text_number(struct text *text, uint64_t number, char after)
{
    char *room = text_reserve(text, MOST_DIGITS + 1);
    if (!room)
        return;
    size_t digits = 1;
    for (uint64_t power = 10; digits < MOST_DIGITS && number >= power; power *= 10)
        digits++;
    text->length += digits + 1;
    room[digits] = after;
    for (; digits > 0; number /= 10)
        room[--digits] = (char)('0' + number % 10);
}

void text_print(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *room = text_reserve(text, length + 1);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

void text_write(const struct text *text, int descriptor, const char *name)
{
    for (size_t done = 0; done < text->length;) {
        ssize_t written = write(descriptor, text->bytes + done, text->length - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EPIPE) { // a reader such as `head` gets the status but no complaint
            fail(text->error, "%s", "");
            return;
        } else if (errno != EINTR) {
            fail(text->error, "cannot write %s: %s", name, strerror(errno));
            return;
        }
    }
}

void text_flush(struct text *text)
{
    if (!text->file || !text->length)
        return;
    if (text->progress)
        progress_erase(text->progress);
    text_write(text, text->descriptor, text->file);
    text->length = 0;
}

void text_free(struct text *text)
{
    free(text->bytes);
    text->bytes = NULL;
    text->length = text->capacity = 0;
}
