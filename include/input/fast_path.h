// Reads the usual input quickly.
#ifndef INPUT_FAST_PATH_H
#define INPUT_FAST_PATH_H

#include "input/field.h"

// The fast path takes a plain item: one that is inside the current block, with nothing around it
// but spaces, tabs, LF and CRLF. It leaves anything else unread for the functions of field.h, which
// accept the item or say what is wrong. The fast path notices no violations, and so is not used
// while validating.

// Which words read_plain_words may take, and how.
struct plain_words {
    size_t shortest;
    size_t count; // how many words the list is to have in the end
    bool keep_case;
    bool must_end_line;
};

// Reads plain words until the list is full or another item comes. Returns the latest blank line
// that it has passed on the way to a word, or 0. Of several blank lines together, the first counts.
uint64_t read_plain_words(struct reader *reader, struct plain_words wanted, struct words *words);

// Reads a plain row of `length` letters, spaced or not, as capitals.
bool read_plain_row(struct reader *reader, size_t length, char *row);

bool read_plain_number(struct reader *reader, const struct field *field, uint32_t *number);

#endif
