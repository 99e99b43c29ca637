// Goes through a list of words, and skips many that are not on a 4x4 board, to spare them a DFS.
// It skips a word only if its first letters could not be spelled even with cells used again.
#ifndef BOGGLE_SOLVE_PREFILTER_H
#define BOGGLE_SOLVE_PREFILTER_H

#include "base/bits.h"
#include "base/words.h"
#include "boggle/solve/bitboard.h"

enum { BATCH_WORDS = 32 };

// Looks at the first BATCH_WORDS of `count` words, and returns a bit for each that may be on the
// board. Word i starts at letters[starts[i]], and is in capitals.
uint32_t prefilter(const struct bitboard *board, const char *letters, const uint32_t *starts,
                   size_t count);

// The version of `prefilter` for a processor without AVX2. `count` is at most BATCH_WORDS.
uint32_t prefilter_portable(const struct bitboard *board, const char *letters,
                            const uint32_t *starts, size_t count);

// Goes through the words that the prefilter lets pass, a batch at a time.
struct candidates {
    const struct bitboard *board;
    const char *letters;
    const uint32_t *starts;
    size_t count;
    size_t batch_end; // the index of the first word after the current batch
    uint32_t left;    // a bit for each candidate of the current batch that is still to come
};

static inline struct candidates candidates_of(const struct bitboard *board,
                                              const struct words *words)
{
    return (struct candidates){
        .board = board, .letters = words->letters, .starts = words->starts, .count = words->count};
}

// Gives the index of the next word that may be on the board, or returns false if there is none.
static inline bool next_candidate(struct candidates *candidates, size_t *index)
{
    while (!candidates->left) {
        size_t done = candidates->batch_end;
        if (done >= candidates->count)
            return false;
        candidates->left = prefilter(candidates->board, candidates->letters,
                                     candidates->starts + done, candidates->count - done);
        candidates->batch_end += BATCH_WORDS;
    }
    *index = candidates->batch_end - BATCH_WORDS + lowest_bit(candidates->left);
    candidates->left &= candidates->left - 1;
    return true;
}

#endif
