// The fast path of reading: letters that stand alone on a line, inside the current block.
// Anything else is left unread for the general path, which accepts it or says what is wrong.
#ifndef INPUT_FAST_PATH_H
#define INPUT_FAST_PATH_H

#include "base/words.h"
#include "input/reader.h"

// Reads words for as long as they are plain and have `shortest` letters or more, until the list has
// `count`.
void read_plain_words(struct reader *reader, size_t shortest, bool keep_case, size_t count,
                      struct words *words);

// Reads a short row of `length` letters as capitals, if it is plain.
bool read_plain_row(struct reader *reader, size_t length, char *row);

#endif
