// Looks at the first bytes of a refused file again, to guess the file's real format.
#ifndef INPUT_SNIFF_H
#define INPUT_SNIFF_H

#include "input/reader.h"

// Opens a reader on the first bytes of a refused file, so that they can be read as another format.
void sniff_open(struct reader *start, const struct reader *refused, struct error *error);

// Closes that reader, and returns whether the bytes made sense in that format, as far as they go.
bool sniff_close(struct reader *start);

// How many numbers a refused file starts with, past any heading, and how many words follow them.
struct first_tokens {
    size_t numbers, words;
};

struct first_tokens count_first_tokens(const struct reader *refused);

#endif
