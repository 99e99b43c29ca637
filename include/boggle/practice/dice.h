// Random boards, and random walks on them.
#ifndef BOGGLE_PRACTICE_DICE_H
#define BOGGLE_PRACTICE_DICE_H

#include "base/rng.h"
#include "boggle/solve/board.h"

char dice_letter(struct rng *rng);

// Fills a square board from the dice of the real game.
void roll_dice(struct rng *rng, struct board *board);

// Fills a square board with letters that dice seldom give: all different, very few, or Q, U and Z.
void roll_odd_board(struct rng *rng, struct board *board);

// How a random walk may move. Each rule but the first can spell words that only a wrong solution
// would find.
enum step_rule {
    STEP_LEGAL,
    STEP_REUSE, // may come back to a cell
    STEP_STAY,  // may stay on a cell
    STEP_WRAP,  // may leave by one edge and enter by the opposite one
    STEP_FLAT,  // may run from the end of a row to the start of the next
    STEP_RULES,
};

// Fills `cells` with a walk of `length` cells, whose steps follow the rule.
void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells);

#endif
