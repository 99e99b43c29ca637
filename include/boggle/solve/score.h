// Scores a game of UVa 11283.
#ifndef BOGGLE_SOLVE_SCORE_H
#define BOGGLE_SOLVE_SCORE_H

#include "base/word_set.h"
#include "boggle/solve/game.h"

// The board is 4x4, and the words are in capitals. `seen` is working space.
uint64_t score_game(const struct game *game, struct word_set *seen);

#endif
