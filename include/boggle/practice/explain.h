// Says, word by word, why a board's answer is what it is.
#ifndef BOGGLE_PRACTICE_EXPLAIN_H
#define BOGGLE_PRACTICE_EXPLAIN_H

#include "boggle/game.h"
#include "boggle/wordlist/finder.h"
#include "input/problem.h"

enum { FEW_WORDS = 2 }; // as many as a brief view has room to draw

// Both take a format's state. The first gives each word its points; the second, YES or NO.
void explain_scored_game(void *state, const struct view *view, struct text *out);
void explain_yes_no_game(void *state, const struct view *view, struct text *out);

// Shows the words that the finder has just found on the board.
void explain_found_words(struct finder *finder, const struct board *board, const struct view *view,
                         struct text *out);

#endif
