// The known misreadings of Boggle, and what each would find.
#ifndef BOGGLE_PRACTICE_MISTAKES_H
#define BOGGLE_PRACTICE_MISTAKES_H

#include "boggle/game.h"
#include "input/problem.h"

extern const struct misreading boggle_misreadings[];

// Goes through the words of one game, in order. The rest starts out as zeros.
struct misreader {
    const struct game *game;
    const struct rules *rules; // from a misreading
    uint32_t used_up;
    bool is_unsure; // the search was too long, or its result hangs on the order of the directions
};

// How many times word `index` would be counted.
uint64_t times_found(struct misreader *misreader, size_t index);

// Returns false if unsure.
bool mistally_game(struct game *game, const struct rules *rules, struct tally *tally);

#endif
