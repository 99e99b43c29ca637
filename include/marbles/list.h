// Writes out the legal rows of a bag in alphabetical order, with the colours as A to D.
#ifndef MARBLES_LIST_H
#define MARBLES_LIST_H

#include "base/text.h"
#include "marbles/count.h"

enum {
    BAGS = (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1),
    GROUPS = COLOURS * SIZES,
};

// The part-built rows known to have no ending. Starts out as zeros, and serves every query.
struct dead_ends {
    uint16_t last_groups[BAGS][GROUPS]; // by the marbles left and the first group
};

// Writes the first `limit` rows, indented, one a line.
void list_arrangements(struct dead_ends *dead_ends, struct bag bag, uint64_t limit,
                       struct text *out);

#endif
