// Scores a list of words on a judge's board.
#ifndef BOGGLE_SOLVE_SCORE_H
#define BOGGLE_SOLVE_SCORE_H

#include "base/word_set.h"
#include "boggle/solve/board.h"

// The board is 4x4, and the words are in capitals. `seen` is working space.
uint64_t score_words(const struct board *board, const struct words *words, struct word_set *seen);

#endif
