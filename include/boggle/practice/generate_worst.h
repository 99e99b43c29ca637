// The games of KIND_WORST. Each function fills the list until it has `count` words.
#ifndef BOGGLE_PRACTICE_GENERATE_WORST_H
#define BOGGLE_PRACTICE_GENERATE_WORST_H

#include "boggle/practice/generator.h"

// Sets the board too. With `has_corners`, the board has every letter of the words.
void generate_slow_game(struct generator *generator, size_t count, bool has_corners);

// Makes boards and words of only five letters, so that nearly every path on every board is a prefix
// of some word.
void generate_slow_list(struct generator *generator, size_t count, struct board *boards);

// Each word starts with its own number, written in base 26 from the lowest digit. So the words
// share as few prefixes as they can, and a full list has 1,518,273 different ones.
void generate_largest_trie(struct generator *generator, size_t count);

#endif
