// Adds up the words that are found on a board.
#ifndef BOGGLE_SOLVE_TALLY_H
#define BOGGLE_SOLVE_TALLY_H

#include "base/words.h"

// What the words found on a board add up to. Starts out as zeros.
struct tally {
    uint64_t score, count;
    size_t longest; // the index of the longest word; of several, the first in the alphabet
};

void tally_word(struct tally *tally, const struct words *words, size_t index);

#endif
