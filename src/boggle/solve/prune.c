// Spares the DFS work: narrows the cells on which each letter could stand, and remembers failures.
#include "boggle/solve/prune.h"

#include "base/bits.h"

enum { SIDE = SEARCH_SIDE };
enum { FEW_CONTESTED = 4 }; // cells; up to here, further pruning costs more than it saves

// Goes back from the word's end, and keeps for each letter the cells that touch a cell of the
// letter after it. The DFS then meets no dead end but its own path. Returns false if a letter has
// no cell. A cell is `contested` if two letters could stand on it, other than two in a row.
static bool sweep(struct search *search, const struct bitboard *board, const char *word,
                  cell_set *contested)
{
    cell_set reachable = ANY_CELL, claimed = 0, previous = 0;
    for (size_t at = search->length; at-- > 0;) {
        cell_set cells = reachable & cells_with(board, word[at]);
        if (!cells)
            return false;
        search->cells_for_letter[at] = cells;
        *contested |= claimed & cells;
        claimed |= previous;
        previous = cells;
        reachable = neighbours(cells, SIDE);
    }
    return true;
}

// Every cell that touches at least two of `cells`.
static cell_set touching_two(cell_set cells)
{
    cell_set left = moved_left(cells, SIDE), right = moved_right(cells, SIDE);
    cell_set beside = left | right, band = beside | cells;
    cell_set two_in_band = (left & right) | (beside & cells);
    cell_set above = band << SIDE, below = band >> SIDE;
    return (left & right) | two_in_band << SIDE | two_in_band >> SIDE | (above & below) |
           (beside & (above | below));
}

// A path enters and leaves a cell by two different neighbours. Dropping the cells that have no such
// pair can strand others, so this repeats. It refutes most hard words with no search at all.
static void drop_dead_ends(struct search *search)
{
    cell_set *allowed = search->cells_for_letter;
    for (cell_set dropped = ANY_CELL; dropped;) {
        dropped = 0;
        for (size_t at = 1; at + 1 < search->length; at++) {
            cell_set before = allowed[at - 1], after = allowed[at + 1];
            cell_set passable =
                neighbours(before, SIDE) & neighbours(after, SIDE) & touching_two(before | after);
            dropped |= allowed[at] & ~passable;
            allowed[at] &= passable;
        }
    }
}

// Whether each letter has as many cells to stand on as the word has copies of it.
static bool has_enough_cells(const struct search *search, const char *word)
{
    cell_set cells[LETTER_MASK + 1] = {0};
    uint8_t copies[LETTER_MASK + 1] = {0};
    for (size_t at = 0; at < search->length; at++) {
        size_t letter = word[at] & LETTER_MASK;
        cells[letter] |= search->cells_for_letter[at];
        if (++copies[letter] > count_bits(cells[letter]))
            return false;
    }
    return true;
}

// A path read backwards spells the word backwards, so the search may start at either end. It fails
// soonest from the end that has fewer choices.
static void start_from_tighter_end(struct search *search)
{
    cell_set *allowed = search->cells_for_letter;
    size_t last = search->length - 1;
    unsigned front = 0, back = 0;
    for (size_t at = 0; at < search->length / 2; at++) {
        front += count_bits(allowed[at]);
        back += count_bits(allowed[last - at]);
    }
    for (size_t at = 0; back < front && at < search->length / 2; at++) {
        cell_set swapped = allowed[at];
        allowed[at] = allowed[last - at];
        allowed[last - at] = swapped;
    }
}

enum pruning prune(struct search *search, const struct bitboard *board, const char *word,
                   size_t length)
{
    cell_set contested = 0;
    search->length = length;
    search->steps = 0;
    if (length > SEARCH_CELLS || !sweep(search, board, word, &contested))
        return SURELY_ABSENT;
    if (!contested) // so no path that the sweep found can use a cell twice
        return SURELY_PRESENT;
    if (count_bits(contested) > FEW_CONTESTED) {
        drop_dead_ends(search);
        if (!has_enough_cells(search, word))
            return SURELY_ABSENT;
        start_from_tighter_end(search);
    }
    return NEEDS_SEARCH;
}

uint16_t tried_after[1 << SEARCH_CELLS];
