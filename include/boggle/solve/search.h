// Looks for one word on a judge's bitboard. Words may be in either case.
#ifndef BOGGLE_SOLVE_SEARCH_H
#define BOGGLE_SOLVE_SEARCH_H

#include "boggle/solve/bitboard.h"

enum { SEARCH_SIDE = 4, SEARCH_CELLS = SEARCH_SIDE * SEARCH_SIDE };

// Working space for hard words. It needs no setting up, and most words never touch it.
struct search_memo {
    uint16_t tried[1 << SEARCH_CELLS]; // by the cells visited, the next cells already tried
};

// Whether the word can be spelled if it may come back to a cell. Linear in the word.
bool has_word_with_reuse(const struct bitboard *bitboard, const char *word, size_t length);

// Whether the word can be spelled on a 4x4 bitboard with no cell used twice.
bool has_word(const struct bitboard *bitboard, const char *word, size_t length,
              struct search_memo *memo);

#endif
