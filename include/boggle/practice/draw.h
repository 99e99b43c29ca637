// Writes a board as text.
#ifndef BOGGLE_PRACTICE_DRAW_H
#define BOGGLE_PRACTICE_DRAW_H

#include "base/text.h"
#include "boggle/solve/path.h"

// Writes the board on one line, with / between the rows.
void put_board_inline(const struct board *board, struct text *out);

// Draws the board. The cells of the path are capitals with their step numbers, and the other cells
// are small letters. An empty path gives the plain board. Of a large board, only the part with the
// path is drawn.
void draw_path(const struct board *board, const struct path *path, struct text *out);

#endif
