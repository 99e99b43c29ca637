// The neighbours of a cell, and the letters of a board of any shape.
#include "boggle/solve/board.h"

#include <string.h>

const struct step directions[DIRECTIONS] = {
    {.down = -1, .right = 0}, {.down = 0, .right = -1},  {.down = 0, .right = 1},
    {.down = 1, .right = 0},  {.down = -1, .right = -1}, {.down = -1, .right = 1},
    {.down = 1, .right = -1}, {.down = 1, .right = 1},
};

size_t list_neighbours(const struct board *board, size_t cell, size_t near[static DIRECTIONS])
{
    size_t row = cell / board->columns;
    size_t column = cell % board->columns;
    size_t count = 0;
    for (size_t i = 0; i < DIRECTIONS; i++)
        if (take_step(board, row, column, directions[i], &near[count]))
            count++;
    return count;
}

void count_letters(const struct board *board, size_t copies[static ALPHABET])
{
    memset(copies, 0, ALPHABET * sizeof *copies);
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        if (board->tiles[cell] == QU_TILE) {
            copies[tile_index('Q')]++;
            copies[tile_index('U')]++;
        } else {
            copies[tile_index(board->tiles[cell])]++;
        }
    }
}
