// A list of words, packed end to end in one buffer.
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include <stddef.h>

#include "base/error.h"

enum {
    WORD_LIMIT = 255,     // letters in a word
    LIST_LIMIT = 5000000, // words in a list; together the limits keep an offset within 32 bits
    WORDS_PADDING = 16,   // bytes that may be read or written from the start of any word
};

struct words {
    char *letters;    // each word ends in a zero
    uint32_t *starts; // one more than there are words
    size_t count;
    size_t letter_capacity, start_capacity;
    struct error *error;
};

static inline const char *word_at(const struct words *words, size_t index)
{
    return words->letters + words->starts[index];
}

static inline size_t word_length(const struct words *words, size_t index)
{
    return words->starts[index + 1] - words->starts[index] - 1;
}

// Copies a word to `copy` in capitals, and returns the copy.
char *word_in_capitals(const struct words *words, size_t index, char copy[static WORD_LIMIT + 1]);

// Makes room for `count` more words, of `bytes` in all with their zeros.
bool words_reserve(struct words *words, size_t count, size_t bytes);

bool words_add(struct words *words, const char *letters, size_t length);

// Removes `count` words, from index `first` on.
void words_remove(struct words *words, size_t first, size_t count);

// Removes `count` letters of one word, from index `first` on.
void words_shorten(struct words *words, size_t index, size_t first, size_t count);

void words_free(struct words *words);

#endif
