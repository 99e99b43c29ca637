// Counts the legal rows of marbles.
#ifndef MARBLES_COUNT_H
#define MARBLES_COUNT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    COLOURS = 4,
    MARBLE_LIMIT = 13, // the most of one colour; with 14 an answer passes 64 bits
    SIZES = 3,         // a group has 1 to 3 marbles
    // How many sorted choices there are of four counts from 0 to the limit.
    SORTED_BAGS =
        (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 2) * (MARBLE_LIMIT + 3) * (MARBLE_LIMIT + 4) / 24,
};

// How many marbles there are of each colour.
struct bag {
    uint32_t of[COLOURS];
};

// Rows, counted by the sizes of their two end groups. For example, of[0][2] counts the rows that
// start with a group of 1 marble and end with a group of 3.
struct by_ends {
    uint64_t of[SIZES][SIZES];
};

struct memo_entry {
    struct by_ends rows;   // the rows that obey every rule but the one about their two ends
    uint64_t arrangements; // the rows that obey every rule
    bool is_known;
};

// Starts out as zeros, and fills on demand.
struct memo {
    struct memo_entry bags[SORTED_BAGS];
};

static inline uint32_t bag_total(struct bag bag)
{
    return bag.of[0] + bag.of[1] + bag.of[2] + bag.of[3];
}

// The answer to a query, with a single group counting as 0.
uint64_t count_arrangements(struct memo *memo, struct bag bag);

// What the answer would be if the first and last groups were never compared.
uint64_t count_open_rows(struct memo *memo, struct bag bag);

// Whether the bag makes a row of just one group, on which published solutions disagree.
bool is_single_group(struct bag bag);

#endif
