// Pruning, which keeps the DFS of search.c quick on the worst words. It only rules cells out.
#ifndef BOGGLE_SOLVE_PRUNE_H
#define BOGGLE_SOLVE_PRUNE_H

#include "boggle/solve/bitboard.h"

// The search for one word. Set `board` and `word`, and leave the other fields zero.
struct word_search {
    const struct bitboard *board;
    const char *word;
    size_t steps;
    struct memo_of_paths *memo; // NULL while the search is easy; released with free
};

enum { EASY_STEPS = 64 }; // a search this short is over before pruning would pay

// The part of prune_and_mark_tried that starts once a search has taken EASY_STEPS.
cell_set prune_hard_search(struct word_search *search, const char *rest, cell_set cells,
                           cell_set visited);

// `cells` are where the `rest` of the word might start. Returns the ones that are worth trying, and
// notes them as tried.
static inline cell_set prune_and_mark_tried(struct word_search *search, const char *rest,
                                            cell_set cells, cell_set visited)
{
    search->steps++;
    if (search->steps < EASY_STEPS)
        return cells;
    return prune_hard_search(search, rest, cells, visited);
}

#endif
