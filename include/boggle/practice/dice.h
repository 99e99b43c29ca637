// Random boards, and random walks on them.
#ifndef BOGGLE_PRACTICE_DICE_H
#define BOGGLE_PRACTICE_DICE_H

#include "base/rng.h"
#include "boggle/solve/board.h"

char dice_letter(struct rng *rng);

// Fills a square board from the dice of the real game.
void roll_dice(struct rng *rng, struct board *board);

// Fills it with something that dice seldom give, or changes it a little if it `has_board`.
void roll_odd_board(struct rng *rng, struct board *board, bool has_board);

// The first is a legal path. Each of the others may break one rule.
enum step_rule { STEP_LEGAL, STEP_REUSE, STEP_STAY, STEP_WRAP, STEP_FLAT, STEP_LEAP, STEP_RULES };

// Picks `length` cells, which is at most 16, in that step_rule.
void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells);

#endif
