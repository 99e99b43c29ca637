// Draws a board as text.
#ifndef BOGGLE_PRACTICE_DRAW_H
#define BOGGLE_PRACTICE_DRAW_H

#include "base/text.h"
#include "boggle/solve/path.h"

// On one line, with / between the rows.
void put_board_inline(const struct board *board, struct text *out);

// The cells of the path are capitals with their step numbers, and the others small letters. With
// an empty path, it is the plain board. Of a large board, only the part with the path is drawn.
void draw_path(const struct board *board, const struct path *path, bool colour, struct text *out);

#endif
