// The boards of --dict.
#ifndef BOGGLE_DICT_BOARDS_H
#define BOGGLE_DICT_BOARDS_H

#include "boggle/solve/board.h"
#include "input/reader.h"

// Reads one board in any of its four forms, and sets `start` to its position. Returns false on an
// error, and also when there are no more boards.
bool read_dict_board(struct reader *reader, struct board *board, struct position *start);

// Reads a whole input, only to learn whether it is a file of boards.
bool read_all_boards(struct reader *reader);

#endif
