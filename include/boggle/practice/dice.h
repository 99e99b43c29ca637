// Random boards, and random walks on them.
#ifndef BOGGLE_PRACTICE_DICE_H
#define BOGGLE_PRACTICE_DICE_H

#include "base/rng.h"
#include "boggle/solve/board.h"

char dice_letter(struct rng *rng);

// Fills a square grid from the dice of the real game.
void roll_dice(struct rng *rng, struct grid *grid);

// Fills it with something that dice seldom give, or changes it a little if it `has_board`.
void roll_odd_board(struct rng *rng, struct grid *grid, bool has_board);

// The first is a legal path. Each of the others may break one rule.
enum gait { GAIT_LEGAL, GAIT_REUSE, GAIT_STAY, GAIT_WRAP, GAIT_FLAT, GAIT_LEAP, GAITS };

// Picks `length` cells, which is at most 16, in that gait.
void walk(struct rng *rng, const struct grid *grid, enum gait gait, size_t length, size_t *cells);

#endif
