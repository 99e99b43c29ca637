// The games that are built on purpose, and tried with every seed.
#ifndef BOGGLE_PRACTICE_GENERATE_TRAPS_H
#define BOGGLE_PRACTICE_GENERATE_TRAPS_H

#include "boggle/practice/generator.h"

// How many traps there are, and how many games they make in all their forms.
enum { TRAPS = 23, TRAP_GAMES = 4 * TRAPS };

// If the game of this number is one of the traps, sets the board, adds the trap's words to the
// list, and returns true.
bool generate_trap(struct generator *generator, uint32_t number);

#endif
