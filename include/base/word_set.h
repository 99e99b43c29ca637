// A set of words of one list, to tell a word from a repeat of it.
#ifndef BASE_WORD_SET_H
#define BASE_WORD_SET_H

#include "base/words.h"

// Starts out as zeros.
struct word_set {
    uint32_t *slots; // open addressing; each is a word's index plus one, or 0
    size_t size, count;
};

// Adds word `index`, and returns true, unless the set has that spelling already.
bool word_set_add(struct word_set *set, const struct words *words, size_t index);

void word_set_clear(struct word_set *set);
void word_set_free(struct word_set *set);

#endif
