// --dict: every word of a list, on each board of the input.
#ifndef BOGGLE_FORMATS_DICT_H
#define BOGGLE_FORMATS_DICT_H

#include "boggle/solve/board.h"
#include "cli/job.h"

struct dict_options {
    const char *list; // its path
    bool q_is_qu, lists_words;
};

void run_dict(struct job *job, const struct dict_options *options);

// Keeps the entries of 3 letters or more, in capitals. The reader's note counts those skipped for
// holding other characters.
bool read_dict_list(struct reader *reader, struct words *words);

// Reads one board in any of its four forms, and gives where it starts. Returns false at the end of
// the input, with an error unless that end comes between boards.
bool read_dict_board(struct reader *reader, struct board *board, struct position *start);

#endif
