// Is a word on the board? A depth-first search (DFS) tries every path that spells it.
//
// A set of cells is an integer with one bit for each cell. So `1U << cell` is one cell, `a & b` is
// the cells in both sets, and `a & ~b` is those of a that are not in b.
#include "boggle/solve/search.h"

#include <stdlib.h>

#include "base/bits.h"
#include "boggle/solve/prune.h"

// AT is the set that holds just the cell in row r and column c. It is empty if that is off the
// board: AT(1, 2) is bit 6, and AT(-1, 2) is 0. The `& 15` changes no result. It only keeps a
// compiler from warning of the shift by -2 in the branch that is not taken.
#define IS_ON_BOARD(r, c) ((r) >= 0 && (r) < 4 && (c) >= 0 && (c) < 4)
#define AT(r, c) (IS_ON_BOARD(r, c) ? 1U << ((4 * (r) + (c)) & 15) : 0)

// clang-format off
#define EIGHT_DIRECTIONS(r, c) (AT((r) - 1, (c) - 1) | AT((r) - 1, c) | AT((r) - 1, (c) + 1) | \
                                AT(r,       (c) - 1) |                  AT(r,       (c) + 1) | \
                                AT((r) + 1, (c) - 1) | AT((r) + 1, c) | AT((r) + 1, (c) + 1))

static const cell_set neighbours_of[SEARCH_CELLS] = {
    EIGHT_DIRECTIONS(0, 0), EIGHT_DIRECTIONS(0, 1), EIGHT_DIRECTIONS(0, 2), EIGHT_DIRECTIONS(0, 3),
    EIGHT_DIRECTIONS(1, 0), EIGHT_DIRECTIONS(1, 1), EIGHT_DIRECTIONS(1, 2), EIGHT_DIRECTIONS(1, 3),
    EIGHT_DIRECTIONS(2, 0), EIGHT_DIRECTIONS(2, 1), EIGHT_DIRECTIONS(2, 2), EIGHT_DIRECTIONS(2, 3),
    EIGHT_DIRECTIONS(3, 0), EIGHT_DIRECTIONS(3, 1), EIGHT_DIRECTIONS(3, 2), EIGHT_DIRECTIONS(3, 3),
};
// clang-format on

// Whether `word` can be spelled starting on one of `cells`, without those that are `visited`. That
// mask is passed by value, so backtracking has nothing to undo.
//
// Cost: a step or two a letter for most words, but up to 12 million, one for each path, on a board
// of one letter. The line with prune_and_mark_tried cuts that short, and changes no answer.
static inline bool dfs(struct word_search *search, const char *word, cell_set cells,
                       cell_set visited)
{
    if (!*word)
        return true;
    cells &= cells_with(search->board, *word) & ~visited;
    cells = prune_and_mark_tried(search, word, cells, visited);
    for (; cells; cells &= cells - 1) { // which takes the lowest cell out of the set
        unsigned cell = lowest_bit(cells);
        if (dfs(search, word + 1, neighbours_of[cell], visited | 1U << cell))
            return true;
    }
    return false;
}

bool has_word(const struct bitboard *board, const char *word)
{
    assert(board->side == SEARCH_SIDE);
    struct word_search search = {.board = board, .word = word};
    bool is_found = dfs(&search, word, ANY_CELL, 0);
    free(search.memo);
    return is_found;
}

// If cells may be reused, the way to a cell does not matter, and there is nothing to backtrack
// over. It is enough to know every cell that the next letter could be on. Cost: one step a letter.
bool has_word_with_reuse(const struct bitboard *board, const char *word)
{
    cell_set reachable = ANY_CELL;
    for (; *word && reachable; word++)
        reachable = neighbours(reachable & cells_with(board, *word), board->side);
    return reachable != 0;
}
