// What keeps the DFS of search.c quick on the worst words. None of it changes an answer.
#ifndef BOGGLE_SOLVE_PRUNE_H
#define BOGGLE_SOLVE_PRUNE_H

#include <string.h>

#include "boggle/solve/search.h"

struct search {
    cell_set cells_for_letter[SEARCH_CELLS]; // where each letter of the word could stand
    size_t length;
    size_t steps; // taken so far
};

enum pruning { SURELY_ABSENT, SURELY_PRESENT, NEEDS_SEARCH };

// Sets up the search, with every cell left out that is plainly on no path.
enum pruning prune(struct search *search, const struct bitboard *board, const char *word,
                   size_t length);

enum { EASY_STEPS = 200 }; // a search this short is over before a memo would help

// The memo: for each set of visited cells, the next cells that have been tried.
extern uint16_t tried_after[1 << SEARCH_CELLS];

// Paths in many orders visit the same cells, and a next cell that failed after one of them fails
// after all. This returns the `cells` that are still worth trying, and counts them as tried.
static inline cell_set not_yet_tried(struct search *search, cell_set visited, cell_set cells)
{
    if (++search->steps < EASY_STEPS)
        return cells;
    if (search->steps == EASY_STEPS)
        memset(tried_after, 0, sizeof tried_after);
    cell_set tried = tried_after[visited];
    tried_after[visited] = (uint16_t)(tried | cells);
    return cells & ~tried;
}

#endif
