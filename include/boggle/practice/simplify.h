// The steps by which a failing game is shrunk.
#ifndef BOGGLE_PRACTICE_SIMPLIFY_H
#define BOGGLE_PRACTICE_SIMPLIFY_H

#include "boggle/solve/game.h"
#include "boggle/statement.h"

// Drops words, shortens a word, or makes the board plainer, as `simplify` in practice.h describes.
bool simplify_game(struct game *game, const struct statement *statement, size_t step);

#endif
