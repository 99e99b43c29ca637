// Rules out most of the words that are not on a 4x4 board, by their first few letters, at a few
// instructions each and with no branch to mispredict.
#ifndef BOGGLE_SOLVE_PREFILTER_H
#define BOGGLE_SOLVE_PREFILTER_H

#include "base/words.h"
#include "boggle/solve/bitboard.h"

struct prefilter {
    uint32_t after[LETTER_MASK + 1]; // for each letter, a bit for each that stands next to it
};

struct prefilter prefilter_of(const struct board *board);

// Lists the words from `first` up to `end` that may score, and returns how many there are. Those of
// one or two letters, which never score, may be left out.
size_t list_candidates(const struct prefilter *prefilter, const struct words *words, size_t first,
                       size_t end, uint32_t *passed);

#endif
