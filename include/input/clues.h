// The rough format_clues of a file's opening, from which a program can tell that it was given the
// wrong format: some numbers, then some words, then perhaps a number.
#ifndef INPUT_CLUES_H
#define INPUT_CLUES_H

#include "input/reader.h"

struct format_clues {
    size_t numbers;
    uint32_t first_number;
    size_t words, letters; // letters in all the words
    size_t shortest, longest;
    bool then_number;
};

struct format_clues read_format_clues(const struct reader *reader);

#endif
