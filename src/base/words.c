// Adds words to a packed list, and cuts them out of it.
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"

void copy_capitals(char *to, const char *from, size_t length)
{
    for (size_t i = 0; i < length; i++)
        to[i] = capital(from[i]);
}

char *word_in_capitals(const struct words *words, size_t index, char copy[static WORD_LIMIT + 1])
{
    copy_capitals(copy, word_at(words, index), word_length(words, index) + 1);
    return copy;
}

void words_reserve(struct words *words, size_t count, size_t bytes)
{
    words->starts = grow(words->starts, &words->start_capacity, words->count + count + 1,
                         sizeof *words->starts);
    words->starts[0] = 0;
    words->letters = grow(words->letters, &words->letter_capacity,
                          words->starts[words->count] + bytes + WORDS_PADDING, 1);
}

void words_add(struct words *words, const char *letters, size_t length)
{
    words_reserve(words, 1, length + 1);
    uint32_t start = words->starts[words->count];
    memset(words->letters + start, 0, WORDS_PADDING);
    memcpy(words->letters + start, letters, length);
    words->letters[start + length] = '\0';
    words->count++;
    words->starts[words->count] = start + (uint32_t)length + 1;
}

// Deletes the bytes from `from` up to `to`. Word `next` is the first that starts after them.
static void delete_bytes(struct words *words, uint32_t from, uint32_t to, size_t next)
{
    memmove(words->letters + from, words->letters + to, words->starts[words->count] - to);
    for (size_t i = next; i <= words->count; i++)
        words->starts[i] -= to - from;
}

void words_remove(struct words *words, size_t first, size_t count)
{
    size_t next = first + count;
    delete_bytes(words, words->starts[first], words->starts[next], next);
    memmove(words->starts + first, words->starts + next,
            (words->count - next + 1) * sizeof *words->starts);
    words->count -= count;
}

void words_shorten(struct words *words, size_t index, size_t first, size_t count)
{
    uint32_t from = words->starts[index] + (uint32_t)first;
    delete_bytes(words, from, from + (uint32_t)count, index + 1);
}

void words_free(struct words *words)
{
    free(words->letters);
    free(words->starts);
    *words = (struct words){0};
}
