// Looks for one word on a judge's board. Words may be in either case.
#ifndef BOGGLE_SOLVE_SEARCH_H
#define BOGGLE_SOLVE_SEARCH_H

#include "boggle/solve/bitboard.h"

enum { SEARCH_SIDE = 4, SEARCH_CELLS = SEARCH_SIDE * SEARCH_SIDE };

// Whether the word can be spelled on a 4x4 board with no cell used twice.
bool has_word(const struct bitboard *board, const char *word);

// Whether the word can be spelled if it may come back to a cell.
bool has_word_with_reuse(const struct bitboard *board, const char *word);

#endif
