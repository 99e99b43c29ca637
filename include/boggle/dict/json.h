// A word list in JSON.
#ifndef BOGGLE_DICT_JSON_H
#define BOGGLE_DICT_JSON_H

#include "boggle/dict/reading.h"

// Whether an array or an object comes next, with a string in it. "[1] boat" and "[noun]" are text.
bool starts_json(struct reader *reader);

// Reads the array or object that comes next, and adds its list to the reading.
bool read_json(struct reader *reader, struct reading *reading);

#endif
