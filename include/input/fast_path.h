// Reads the usual input quickly.
#ifndef INPUT_FAST_PATH_H
#define INPUT_FAST_PATH_H

#include "input/field.h"

// The fast path takes a plain item: one that stands alone on a line, inside the current block. It
// leaves anything else unread for the functions of field.h, which accept the item or say what is
// wrong. The fast path notices no violations, and so is not used while validating.

// Reads plain words of `shortest` letters or more, until the list has `count`
// or another item comes.
void read_plain_words(struct reader *reader, size_t shortest, bool keep_case, size_t count,
                      struct words *words);

// Reads a plain row of `length` letters, as capitals, if one comes next or after one blank line.
bool read_plain_row(struct reader *reader, size_t length, char *row);

bool read_plain_number(struct reader *reader, const struct field *field, uint32_t *number);

#endif
