// One row of a --dict board, as it was typed or as a spreadsheet saved it.
#ifndef BOGGLE_DICT_ROW_H
#define BOGGLE_DICT_ROW_H

#include "boggle/solve/board.h"
#include "input/reader.h"

#define ROW_STOPS "/,;\"" // the reader's `stops` while it reads rows
#define NO_GAPS "a board is a rectangle, with a letter in every cell"

// What stands between two runs of letters, or around them: spaces, tabs, double quotes and commas.
// A semicolon counts as a comma. Starts out as zeros.
struct gap {
    size_t commas, tabs;
    struct position after_first; // of those commas and tabs
};

// A row is the cells up to the next slash or line end. Gaps split a row into pieces, so "AB C" has
// three cells in two pieces.
struct row {
    struct position at;
    size_t cells;
    char tiles[SIDE_LIMIT];
    size_t empty_cells_before; // 2 in ",,A,B"

    size_t pieces;
    size_t first_piece;   // how many cells the first piece has
    bool is_uneven;       // whether some piece has another number of cells
    bool has_single_cell; // whether some piece is one cell
    char pair[3];         // the first piece of two letters and two cells, and where it is
    struct position pair_at;
};

// Adds what comes next to the gap, and returns whether the line or the input ends there.
bool skip_gap(struct reader *reader, struct gap *gap);

// Reads a row. `before` is as much of the gap before the row as has been skipped already.
bool read_cells(struct reader *reader, struct gap before, struct row *row);

// Letters such as "qu" may have been meant as one tile, so read_cells leaves a hint for a later
// error to mention. Call this before an error that such a tile would not explain.
void forget_tile_hint(struct reader *reader);

// Refuses a board that has too many of `unit`. The limit is the advice, so neither a hint on tiles
// nor the list of forms follows the message.
bool fail_at_limit(struct reader *reader, struct position at, const char *unit);

#endif
