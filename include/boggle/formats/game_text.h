// The two parts of a game as every judge writes them: its board, and its list of words.
#ifndef BOGGLE_FORMATS_GAME_TEXT_H
#define BOGGLE_FORMATS_GAME_TEXT_H

#include "boggle/solve/board.h"
#include "boggle/statement.h"

// Reads the rows of a board whose size is set. `gap` is the white space that the statement puts
// before the first row.
bool read_board(struct board *board, struct reader *reader, const char *gap);

// Reads a count, and then that many words.
bool read_word_list(struct words *words, struct reader *reader, const struct statement *statement);

void write_board(const struct board *board, struct text *out);
void write_word_list(const struct words *words, struct text *out);

#endif
