// The known mistakes of Boggle, and what each would find.
#ifndef BOGGLE_PRACTICE_MISTAKES_H
#define BOGGLE_PRACTICE_MISTAKES_H

#include "boggle/game.h"
#include "input/problem.h"

extern const struct mistake_variant boggle_mistakes[];

// Goes through the words of one game, in order. The rest starts out as zeros.
struct mistaken_search {
    const struct game *game;
    const struct rules *rules; // from a mistake_variant
    uint32_t used_up;
    bool is_unsure; // the search was too long, or its result hangs on the order of the directions
};

// How many times word `index` would be counted.
uint64_t times_found(struct mistaken_search *mistaken_search, size_t index);

// Returns false if unsure.
bool tally_with_mistake(struct game *game, const struct rules *rules, struct tally *tally);

#endif
