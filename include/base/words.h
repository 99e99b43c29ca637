// A list of words, packed end to end in one buffer.
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WORD_LIMIT = 255,     // letters in a word
    LIST_LIMIT = 5000000, // words in a list; together the limits keep an offset within 32 bits
    WORDS_PADDING = 16,   // bytes that are set, and may be read, from the start of any word
};

// Starts out as zeros.
struct words {
    char *letters;    // each word ends in a zero
    uint32_t *starts; // where each word starts in `letters`, and where the last one ends
    size_t count;
    size_t letter_capacity, start_capacity;
};

static inline const char *word_at(const struct words *words, size_t index)
{
    return words->letters + words->starts[index];
}

static inline size_t word_length(const struct words *words, size_t index)
{
    return words->starts[index + 1] - words->starts[index] - 1;
}

// Copies letters as capitals. A zero stays a zero, and `to` may be `from`.
void copy_capitals(char *to, const char *from, size_t length);

// Copies a word to `copy` in capitals, and returns the copy.
char *word_in_capitals(const struct words *words, size_t index, char copy[static WORD_LIMIT + 1]);

// Makes room for `count` more words, of `bytes` in all with their zeros.
void words_reserve(struct words *words, size_t count, size_t bytes);

void words_add(struct words *words, const char *letters, size_t length);

// Removes `count` words, from index `first` on.
void words_remove(struct words *words, size_t first, size_t count);

// Removes `count` letters of one word, from index `first` on.
void words_shorten(struct words *words, size_t index, size_t first, size_t count);

void words_free(struct words *words);

#endif
