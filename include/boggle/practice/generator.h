// The state that the generate_*.c files share while they make a game.
#ifndef BOGGLE_PRACTICE_GENERATOR_H
#define BOGGLE_PRACTICE_GENERATOR_H

#include "base/word_set.h"
#include "boggle/solve/game.h"
#include "boggle/statement.h"
#include "practice/practice.h"

enum { LONGEST_GENERATED = 16 }; // letters; the most that any statement allows

// Whether the plan calls for odd boards and traps. A huge edge input does not, since it is there
// only for its size.
static inline bool wants_extremes(const struct plan *plan)
{
    return plan->kind == KIND_EDGE && plan->scale != SCALE_HUGE;
}

// Makes the words of one list, one at a time, in `word`.
struct generator {
    struct game *game;
    const struct statement *statement;
    struct word_set seen; // the words of the list so far
    const struct plan *plan;
    struct rng *rng;
    const struct board *board;
    bool must_score; // whether each word is to be on the board, and worth the most points
    size_t length;
    char word[LONGEST_GENERATED + 1]; // not terminated; a word may get one letter too many
};

#endif
