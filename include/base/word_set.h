// A set of words, which tells a word from its repeats.
#ifndef BASE_WORD_SET_H
#define BASE_WORD_SET_H

#include "base/words.h"

// A set of words, all from one list. Starts out as zeros.
struct word_set {
    uint32_t *slots; // a hash table; each slot is a word's index plus one, or 0 if it is empty
    size_t size, count;
};

// Adds word `index` of the list. Returns false if the set has that spelling already.
bool word_set_add(struct word_set *set, const struct words *words, size_t index);

void word_set_clear(struct word_set *set);
void word_set_free(struct word_set *set);

#endif
