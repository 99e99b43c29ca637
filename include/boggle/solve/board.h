// A Boggle board as it is written: any rectangle of tiles.
#ifndef BOGGLE_SOLVE_BOARD_H
#define BOGGLE_SOLVE_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/ascii.h"

enum {
    SIDE_LIMIT = 64,
    CELL_LIMIT = SIDE_LIMIT * SIDE_LIMIT,
    QU_TILE = 'Z' + 1, // the one tile that spells two letters
    TILE_INDEXES = ALPHABET + 1,
    DIRECTIONS = 8,
};

struct board {
    size_t rows, columns;
    char tiles[CELL_LIMIT]; // capitals and QU_TILE, row after row
};

static inline size_t cell_count(const struct board *board)
{
    return board->rows * board->columns;
}

static inline size_t tile_index(char tile)
{
    return (size_t)(tile - 'A');
}

struct step {
    int down, right;
};

// The four straight directions come first.
extern const struct step directions[DIRECTIONS];

// Gives the cell that a step leads to, and returns whether that is on the board.
static inline bool take_step(const struct board *board, size_t row, size_t column, struct step step,
                             size_t *cell)
{
    // A step off the top or the left wraps to a huge number, and so fails the same test.
    row += (size_t)step.down;
    column += (size_t)step.right;
    *cell = row * board->columns + column;
    return row < board->rows && column < board->columns;
}

// Lists the cells that touch `cell`, and returns how many there are.
size_t list_neighbours(const struct board *board, size_t cell, size_t near[static DIRECTIONS]);

// Counts the copies of each letter on the board. A Qu tile counts as one Q and one U.
void count_letters(const struct board *board, size_t copies[static ALPHABET]);

static inline unsigned points_for(size_t letters)
{
    static const uint8_t points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    return points[letters < 8 ? letters : 8];
}

#endif
