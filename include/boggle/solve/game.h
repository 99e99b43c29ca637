// One game of Boggle: a square board, and the words to look for on it.
#ifndef BOGGLE_SOLVE_GAME_H
#define BOGGLE_SOLVE_GAME_H

#include "base/words.h"
#include "boggle/solve/board.h"

struct game {
    struct board board;
    struct words words;
};

// Whether word `index`, in either case, is on a board of 4x4 or 5x5. Explanations and new formats
// use this. For speed, the three built-in formats call their own searches directly.
bool is_on_board(const struct game *game, size_t index, bool may_reuse);

#endif
