// The known mistakes in solving Boggle.
#ifndef BOGGLE_PRACTICE_MISTAKES_H
#define BOGGLE_PRACTICE_MISTAKES_H

#include "boggle/solve/game.h"
#include "boggle/solve/tally.h"
#include "boggle/statement.h"
#include "practice/practice.h"

extern const struct mistake_variant boggle_mistakes[];

// Goes through the words of one game, in order, as a solution with a mistake would.
struct mistaken_search {
    const struct game *game;
    const struct statement *statement;
    const struct misreading *misreading; // the rules to follow, from one of boggle_mistakes
    uint32_t used_up;                    // the cells that earlier words have used up; starts at 0
    bool is_unsure; // whether a search was too long, or depends on the order of directions
};

// How many times word `index` would be counted.
uint64_t times_found(struct mistaken_search *mistaken, size_t index);

// Adds up the words that a solution with this mistake would count. Returns false if that cannot be
// known; see `is_unsure` above.
bool tally_with_mistake(const struct game *game, const struct statement *statement,
                        const struct misreading *misreading, struct tally *tally);

#endif
