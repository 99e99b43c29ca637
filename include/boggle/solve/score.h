// Scores a list of words on a judge's board.
#ifndef BOGGLE_SOLVE_SCORE_H
#define BOGGLE_SOLVE_SCORE_H

#include "base/words.h"
#include "boggle/solve/search.h"

// The board is 4x4, and the words are in capitals. `seen` is working space.
uint64_t score_words(const struct board *board, const struct words *words, struct word_set *seen);

// The prefilter rules out most of the words that are not on a 4x4 board, a batch at a time.
enum { PREFILTER_BATCH = 128 };

struct prefilter {
    uint32_t after[LETTER_MASK + 1]; // for each letter, a bit for each that stands next to it
};

struct prefilter prefilter_of(const struct board *board);

// Lists the words of the batch from `first` on that may score, and returns how many there are.
size_t list_candidates(const struct prefilter *prefilter, const struct words *words, size_t first,
                       uint32_t candidates[static PREFILTER_BATCH]);

#endif
