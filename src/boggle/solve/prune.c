// Saves a long DFS work in two ways. It narrows the cells on which each letter could stand, and it
// keeps a memo of the cells that have been tried. With the memo a word costs at most 16 * 2^16
// steps, and few words take a thousand.
#include "boggle/solve/prune.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "boggle/solve/search.h"

enum { SIDE = SEARCH_SIDE };

struct memo_of_paths {
    cell_set allowed[SEARCH_CELLS];          // for each letter of the word, its possible cells
    uint16_t tried_after[1 << SEARCH_CELLS]; // for each set of visited cells, the next ones tried
};

// Every cell that touches at least two of `cells`. The two are both in the cell's own row, both in
// the row above it or in the row below, or in two different rows. Here is an example for each of
// the five terms of the result, in which o is the cell:
//
//     . . .    x . x    . . .    x . .    . x .
//     x o x    . o .    . o .    . o .    x o .
//     . . .    . . .    x x .    . . x    . . .
static cell_set touching_two(cell_set cells)
{
    cell_set left = moved_left(cells, SIDE);
    cell_set right = moved_right(cells, SIDE);
    cell_set beside = left | right;
    cell_set band = beside | cells;
    cell_set two_in_band = (left & right) | (beside & cells);
    cell_set above = band << SIDE;
    cell_set below = band >> SIDE;
    return (left & right) | two_in_band << SIDE | two_in_band >> SIDE | (above & below) |
           (beside & (above | below));
}

// A path enters and leaves a cell by two different neighbours. So for the B of ABA, a cell that
// touches only one A is of no use. Dropping one cell can make others useless, so the loop repeats
// until no cell is dropped.
static void drop_impassable_cells(cell_set *allowed, size_t length)
{
    for (cell_set dropped = ANY_CELL; dropped;) {
        dropped = 0;
        for (size_t at = 0; at < length; at++) {
            cell_set before = at > 0 ? allowed[at - 1] : ANY_CELL;
            cell_set after = at + 1 < length ? allowed[at + 1] : ANY_CELL;
            cell_set passable =
                neighbours(before, SIDE) & neighbours(after, SIDE) & touching_two(before | after);
            dropped |= allowed[at] & ~passable;
            allowed[at] &= passable;
        }
    }
}

// Whether each letter has as many cells to stand on as the word has copies of it.
static bool has_enough_cells(const cell_set *allowed, const char *word)
{
    cell_set cells[LETTER_MASK + 1] = {0};
    uint8_t copies[LETTER_MASK + 1] = {0};
    for (size_t at = 0; word[at]; at++) {
        size_t letter = word[at] & LETTER_MASK;
        cells[letter] |= allowed[at];
        copies[letter]++;
        if (copies[letter] > count_bits(cells[letter]))
            return false;
    }
    return true;
}

// Returns NULL if the word is plainly not on the board.
static struct memo_of_paths *start_memo(const struct bitboard *board, const char *word)
{
    cell_set allowed[SEARCH_CELLS] = {0};
    size_t length = strlen(word);
    if (length > SEARCH_CELLS)
        return NULL;
    for (size_t at = 0; at < length; at++)
        allowed[at] = cells_with(board, word[at]);
    drop_impassable_cells(allowed, length);
    if (!has_enough_cells(allowed, word))
        return NULL;
    struct memo_of_paths *memo = allocate(1, sizeof *memo);
    memcpy(memo->allowed, allowed, sizeof allowed);
    return memo;
}

// Many paths visit the same cells in another order, such as 0-1-4 and 1-0-4. What can follow
// depends only on those cells and the next one, so a next cell that failed after one path is not
// tried again.
cell_set prune_hard_search(struct word_search *search, const char *rest, cell_set cells,
                           cell_set visited)
{
    if (search->steps == EASY_STEPS)
        search->memo = start_memo(search->board, search->word);
    if (!search->memo)
        return 0;
    uint16_t *tried = &search->memo->tried_after[visited];
    cells &= search->memo->allowed[rest - search->word] & ~(cell_set)*tried;
    *tried |= (uint16_t)cells;
    return cells;
}
