// --dict: every word of a list, on each board of the input.
#ifndef BOGGLE_DICT_DICT_H
#define BOGGLE_DICT_DICT_H

#include "cli/job.h"

struct dict_options {
    const char *list; // the path of the word list
    bool q_is_qu, lists_words;
};

void run_dict(struct job *job, const struct dict_options *options);

#endif
