// Generates whole games.
#ifndef BOGGLE_PRACTICE_GENERATE_GAME_H
#define BOGGLE_PRACTICE_GENERATE_GAME_H

#include "boggle/game.h"
#include "practice/practice.h"

// A problem's `generate_case`, for formats that give each board its own words.
void generate_game(struct case_data *game, const struct plan *plan, uint32_t number);

// Makes one list of words and plan->cases boards. Every board has a word of the list on it.
void generate_list_and_boards(struct case_data *game, const struct plan *plan,
                              struct board *boards);

#endif
