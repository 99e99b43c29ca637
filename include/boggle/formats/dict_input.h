// Reads the two inputs of --dict: the word list, and the boards.
#ifndef BOGGLE_FORMATS_DICT_INPUT_H
#define BOGGLE_FORMATS_DICT_INPUT_H

#include "boggle/solve/board.h"
#include "input/field.h"

enum { SHORTEST_WORD = 3 };

// Keeps the entries of 3 letters or more, in capitals. The reader's note counts those skipped for
// holding other characters.
bool read_dict_list(struct reader *reader, struct words *words);

// Reads one board in any of its four forms, and gives where it starts. Returns false at the end of
// the input, with a error unless that end comes between boards.
bool read_dict_board(struct reader *reader, struct board *board, struct position *start);

#endif
