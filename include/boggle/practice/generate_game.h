// Generates whole games.
#ifndef BOGGLE_PRACTICE_GENERATE_GAME_H
#define BOGGLE_PRACTICE_GENERATE_GAME_H

#include "boggle/solve/game.h"
#include "boggle/statement.h"
#include "practice/practice.h"

// Makes game `number` of an input in which each board has its own words. The board's size is set.
void generate_game(struct game *game, const struct statement *statement, const struct plan *plan,
                   uint32_t number);

// Makes one list of words and plan->cases boards. Every board has a word of the list on it.
void generate_list_and_boards(struct game *game, const struct statement *statement,
                              const struct plan *plan, struct board *boards);

#endif
