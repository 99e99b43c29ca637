// The word list of --dict.
#ifndef BOGGLE_DICT_LIST_H
#define BOGGLE_DICT_LIST_H

#include "base/words.h"
#include "boggle/dict/reading.h"

// Reads a word list, and keeps the entries of SHORTEST_WORD letters or more, in capitals.
bool read_dict_list(struct reader *reader, struct words *words, struct list_warnings *warnings);

#endif
