// Generates whole games: their boards, and their lists of words.
#ifndef BOGGLE_PRACTICE_GENERATE_H
#define BOGGLE_PRACTICE_GENERATE_H

#include "boggle/game.h"
#include "input/problem.h"

// A problem's `generate_case`, for formats that give each board its own words.
void generate_game(void *state, const struct plan *plan, uint32_t number);

// Makes one list for plan->cases boards, with a word of it on every one.
void generate_list_and_boards(struct game *game, const struct plan *plan, struct board *boards);

#endif
