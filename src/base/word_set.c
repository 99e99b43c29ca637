// A hash set of words, with linear probing. Cost: one pass over a word, on average, to add it.
#include "base/word_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/minmax.h"

enum { FIRST_SIZE = 512 }; // a power of two, and roomy for a judge's game

// Mixes in eight letters at a time, by multiplying with a large odd number.
static inline uint64_t hash(const char *word, size_t length)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = 0;
    for (; length > 8; word += 8, length -= 8) {
        mixed = (mixed ^ load_eight(word)) * odd;
        mixed ^= mixed >> 32;
    }
    // The last load runs past the word's end, and the shift drops those bytes.
    return (mixed ^ load_eight(word) << (64 - 8 * length)) * odd;
}

// Doubles the table, and adds each word again.
static void enlarge(struct word_set *set, const struct words *words)
{
    struct word_set larger_set = {.size = larger(2 * set->size, FIRST_SIZE)};
    larger_set.slots = allocate(larger_set.size, sizeof *set->slots);
    for (size_t i = 0; i < set->size; i++)
        if (set->slots[i])
            word_set_add(&larger_set, words, set->slots[i] - 1);
    free(set->slots);
    *set = larger_set;
}

bool word_set_add(struct word_set *set, const struct words *words, size_t index)
{
    if (set->count >= set->size / 2)
        enlarge(set, words);
    const char *word = word_at(words, index);
    // Scales the hash's top 32 bits to the size of the table, which is quicker than a remainder.
    size_t at = (size_t)((hash(word, word_length(words, index)) >> 32) * set->size >> 32);
    for (; set->slots[at]; at = (at + 1) & (set->size - 1))
        if (strcmp(word, word_at(words, set->slots[at] - 1)) == 0)
            return false;
    set->slots[at] = (uint32_t)index + 1;
    set->count++;
    return true;
}

void word_set_clear(struct word_set *set)
{
    if (set->count)
        memset(set->slots, 0, set->size * sizeof *set->slots);
    set->count = 0;
    // So that one big game does not slow all later games.
    set->size = smaller(set->size, FIRST_SIZE);
}

void word_set_free(struct word_set *set)
{
    free(set->slots);
    *set = (struct word_set){0};
}
