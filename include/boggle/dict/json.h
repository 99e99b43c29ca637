// A word list in JSON.
#ifndef BOGGLE_DICT_JSON_H
#define BOGGLE_DICT_JSON_H

#include "base/words.h"
#include "boggle/dict/reading.h"

// Whether opening brackets come next, and then a string.
bool starts_json(struct reader *reader);

// Reads the array or object that comes next, and adds its list to `words`.
bool read_json(struct reader *reader, struct words *words, struct list_warnings *warnings);

#endif
