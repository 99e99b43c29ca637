// Settles most words on a 4x4 board, a batch at a time, so that they need no DFS.
//
// It sweeps along the first letters of each word, as prune.c does for one word. A word that runs
// out of cells is absent. One that ends with no cell contested by two of its letters is present.
#ifndef BOGGLE_SOLVE_PREFILTER_H
#define BOGGLE_SOLVE_PREFILTER_H

#include "base/memory.h"
#include "base/words.h"
#include "boggle/solve/search.h"

enum { BATCH_WORDS = 32 };

// A bit for each word of a batch.
struct batch {
    uint32_t present, unsettled; // the others are absent
};

// Takes 1 to BATCH_WORDS words of a list, in capitals, by where they start among its `letters`.
struct batch prefilter_at(const struct bitboard *board, const char *letters, const uint32_t *starts,
                          size_t count);

// The same without AVX2, which prefilter_at uses where the processor has it.
struct batch prefilter_portable(const struct bitboard *board, const char *letters,
                                const uint32_t *starts, size_t count);

// Takes the words from `first` on, as far as the batch or the list goes.
static inline struct batch prefilter(const struct bitboard *board, const struct words *words,
                                     size_t first)
{
    return prefilter_at(board, words->letters, words->starts + first,
                        smaller(words->count - first, BATCH_WORDS));
}

#endif
