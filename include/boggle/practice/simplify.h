// The steps by which a failing game is shrunk.
#ifndef BOGGLE_PRACTICE_SIMPLIFY_H
#define BOGGLE_PRACTICE_SIMPLIFY_H

#include "boggle/game.h"
#include "input/problem.h"

// A problem's `simplify`: drops words, shortens a word, or makes the board plainer.
bool simplify_game(struct case_data *game, size_t step);

#endif
