// The neighbours of a cell, and the letters of a board of any shape.
#include "boggle/solve/board.h"

#include <string.h>

const struct step directions[DIRECTIONS] = {
    {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1},
};

size_t list_neighbours(const struct board *board, size_t cell, size_t near[static DIRECTIONS])
{
    size_t count = 0;
    for (size_t i = 0; i < DIRECTIONS; i++) {
        // A step off the top or the left wraps to a huge number, and so fails the same test.
        size_t row = cell / board->columns + (size_t)directions[i].down;
        size_t column = cell % board->columns + (size_t)directions[i].right;
        if (row < board->rows && column < board->columns)
            near[count++] = row * board->columns + column;
    }
    return count;
}

void count_letters(const struct board *board, size_t copies[static ALPHABET])
{
    memset(copies, 0, ALPHABET * sizeof *copies);
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        if (board->tiles[cell] == QU_TILE) {
            copies[tile_kind('Q')]++;
            copies[tile_kind('U')]++;
        } else {
            copies[tile_kind(board->tiles[cell])]++;
        }
    }
}
