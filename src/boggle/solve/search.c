// Is a word on the board? A depth-first search (DFS) tries every path that spells it.
//
// A set of cells is an integer with one bit for each cell. So `1U << cell` is one cell, `a & b` is
// the cells in both sets, and `a & ~b` is those of a that are not in b.
#include "boggle/solve/search.h"

#include "base/bits.h"
#include "boggle/solve/prune.h"

// The up to eight cells that each cell touches. A hex digit is one row, with the top row last.
//
//     the cells       those that touch cell 5: 0x0757
//     0  1  2  3      1 1 1 0    7
//     4  5  6  7      1 0 1 0    5
//     8  9 10 11      1 1 1 0    7
//    12 13 14 15      0 0 0 0    0
static const uint16_t neighbours_of[SEARCH_CELLS] = {
    0x0032, 0x0075, 0x00ea, 0x00c4, 0x0323, 0x0757, 0x0eae, 0x0c4c,
    0x3230, 0x7570, 0xeae0, 0xc4c0, 0x2300, 0x5700, 0xae00, 0x4c00,
};

// Whether the word, from letter `at` on, can be spelled starting on one of `cells`, without the
// cells that earlier letters have `visited`. That mask is passed by value, so backtracking has
// nothing to undo.
static inline bool dfs(struct search *search, size_t at, cell_set cells, cell_set visited)
{
    cells &= search->cells_for_letter[at] & ~visited;
    for (cells = not_yet_tried(search, visited, cells); cells; cells &= cells - 1) {
        unsigned cell = lowest_bit(cells); // `cells &= cells - 1` then removes it
        if (at + 1 == search->length ||
            dfs(search, at + 1, neighbours_of[cell], visited | 1U << cell))
            return true;
    }
    return false;
}

// The DFS alone is right, but takes 11.7 million steps on the worst legal word. So `prune` first
// works out on which cells each letter could stand, and for most words that settles it.
bool has_word(const struct bitboard *board, const char *word, size_t length)
{
    assert(board->side == SEARCH_SIDE);
    struct search search;
    enum pruning pruning = prune(&search, board, word, length);
    if (pruning == NEEDS_SEARCH)
        return dfs(&search, 0, ANY_CELL, 0);
    return pruning == SURELY_PRESENT;
}

// If cells may be reused, the way to a cell does not matter, and there is nothing to backtrack
// over. It is enough to know every cell that the next letter could be on.
bool has_word_with_reuse(const struct bitboard *board, const char *word, size_t length)
{
    cell_set reachable = ANY_CELL;
    for (size_t at = 0; at < length && reachable; at++)
        reachable = neighbours(reachable & cells_with(board, word[at]), board->side);
    return reachable != 0;
}
