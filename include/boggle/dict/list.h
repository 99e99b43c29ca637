// The word list of --dict.
#ifndef BOGGLE_DICT_LIST_H
#define BOGGLE_DICT_LIST_H

#include "base/words.h"
#include "input/reader.h"

// Reads a word list, or refuses it, and sets `words` to the words that can score, in capitals.
// Prints a note if entries were skipped, or if lines with several words were read.
bool read_dict_list(struct reader *reader, struct words *words);

#endif
