// Draws a grid as text.
#ifndef BOGGLE_PRACTICE_DRAW_H
#define BOGGLE_PRACTICE_DRAW_H

#include "base/text.h"
#include "boggle/solve/path.h"

// On one line, with / between the rows.
void put_grid_inline(const struct grid *grid, struct text *out);

// The cells of the path are capitals with their step numbers, and the others small letters. With
// an empty path, it is the plain grid. Of a large grid, only the part with the path is drawn.
void draw_path(const struct grid *grid, const struct path *path, bool colour, struct text *out);

#endif
