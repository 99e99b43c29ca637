// The steps by which a failing game is made smaller and plainer.
#ifndef BOGGLE_PRACTICE_SIMPLIFY_H
#define BOGGLE_PRACTICE_SIMPLIFY_H

#include <stdbool.h>
#include <stddef.h>

// A problem's `simplify`, for any state that starts with a game.
bool simplify_game(void *state, size_t step);

#endif
