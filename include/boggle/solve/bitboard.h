// A judge's square board, up to 5x5, as sets of cells. A set is an integer, in which a cell is
// bit number row * side + column.
#ifndef BOGGLE_SOLVE_BITBOARD_H
#define BOGGLE_SOLVE_BITBOARD_H

#include <assert.h>

#include "boggle/solve/board.h"

enum { BITBOARD_SIDE_LIMIT = 5, LETTER_MASK = 31 }; // 'A' and 'a' both give 1 under the mask

typedef uint32_t cell_set;

#define ANY_CELL UINT32_MAX

struct bitboard {
    cell_set cells[LETTER_MASK + 1]; // for each letter, the cells that hold it
    size_t side;
};

// Turns a board into sets of cells. The board must have no Qu tile.
static inline struct bitboard bitboard_of(const struct board *board)
{
    assert(board->rows == board->columns && board->rows <= BITBOARD_SIDE_LIMIT);
    struct bitboard bitboard = {.side = board->rows};
    for (size_t cell = 0; cell < cell_count(board); cell++)
        bitboard.cells[board->tiles[cell] & LETTER_MASK] |= (cell_set)1 << cell;
    return bitboard;
}

static inline cell_set cells_with(const struct bitboard *bitboard, char letter)
{
    return bitboard->cells[letter & LETTER_MASK];
}

// The cells of the left column: on 4x4, bits 0, 4, 8 and 12. Bit 16 is in the set too, because
// moved_right would otherwise move the last cell to bit 16.
static inline cell_set first_column(size_t side)
{
    static const cell_set by_side[BITBOARD_SIDE_LIMIT + 1] = {0,     0x3,     0x15,
                                                              0x249, 0x11111, 0x2108421};
    return by_side[side];
}

// moved_left and moved_right move a whole set by one column. The mask drops the cells that would
// wrap to another row.
static inline cell_set moved_left(cell_set cells, size_t side)
{
    return (cells & ~first_column(side)) >> 1;
}

static inline cell_set moved_right(cell_set cells, size_t side)
{
    return (cells << 1) & ~first_column(side);
}

// Every cell that touches one of `cells`, and perhaps some bits past the last cell. Shifting by
// `side` bits moves a set one row up or down:
//
//     cells      beside     band       the result
//     . . . .    . . . .    . . . .    x x x .      the band, moved up
//     . x . .    x . x .    x x x .    x . x .      beside
//     . . . .    . . . .    . . . .    x x x .      the band, moved down
static inline cell_set neighbours(cell_set cells, size_t side)
{
    cell_set beside = moved_left(cells, side) | moved_right(cells, side);
    cell_set band = cells | beside;
    return beside | band << side | band >> side;
}

#endif
