// A judge's bitboard, up to 5x5, as sets of cells. A cell is the bit row * 6 + column, so a spare
// column lies between the rows, and a few shifts move a whole set without wrapping an edge.
#ifndef BOGGLE_SOLVE_BITBOARD_H
#define BOGGLE_SOLVE_BITBOARD_H

#include "boggle/solve/board.h"

enum { BOARD_STRIDE = 6, LETTER_MASK = 31 };

typedef uint32_t cell_set;

#define ANY_CELL UINT32_MAX

struct bitboard {
    cell_set cells[LETTER_MASK + 1]; // by the low bits of a letter, which both cases share
};

// Takes a board of plain letters.
static inline struct bitboard bitboard_of(const struct board *board)
{
    struct bitboard bitboard = {{0}};
    const char *tile = board->tiles;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t column = 0; column < board->columns; column++)
            bitboard.cells[*tile++ & LETTER_MASK] |= (cell_set)1 << (row * BOARD_STRIDE + column);
    return bitboard;
}

static inline cell_set cells_with(const struct bitboard *bitboard, char letter)
{
    return bitboard->cells[letter & LETTER_MASK];
}

// Every cell that touches one of `cells`, and some bits that are no cell at all.
static inline cell_set neighbours(cell_set cells)
{
    cell_set beside = cells << 1 | cells >> 1;
    cell_set band = cells | beside;
    return beside | band << BOARD_STRIDE | band >> BOARD_STRIDE;
}

// Every cell that touches at least two of `cells`, and again some bits that are no cell.
static inline cell_set touching_two(cell_set cells)
{
    cell_set left = cells << 1, right = cells >> 1;
    cell_set beside = left | right, band = beside | cells;
    cell_set two_in_band = (left & right) | (beside & cells);
    cell_set above = band << BOARD_STRIDE, below = band >> BOARD_STRIDE;
    return (left & right) | two_in_band << BOARD_STRIDE | two_in_band >> BOARD_STRIDE |
           (above & below) | (beside & (above | below));
}

#endif
