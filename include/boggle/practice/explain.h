// Says why a board's answer is what it is.
#ifndef BOGGLE_PRACTICE_EXPLAIN_H
#define BOGGLE_PRACTICE_EXPLAIN_H

#include "boggle/solve/game.h"
#include "boggle/statement.h"
#include "boggle/wordlist/finder.h"
#include "practice/practice.h"

enum { FEW_WORDS = 6 }; // a report draws the paths of this many words, and lists any more

// Gives each word its points, or in a format with no score, YES or NO.
void explain_game(const struct game *game, const struct statement *statement,
                  const struct view *view, struct text *out);

// Shows the words that the finder has just found on the board.
void explain_found_words(struct finder *finder, const struct board *board, const struct view *view,
                         struct text *out);

#endif
