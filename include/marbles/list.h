// Lists the legal rows of marbles.
#ifndef MARBLES_LIST_H
#define MARBLES_LIST_H

#include "base/text.h"
#include "marbles/count.h"

// The colours are written A to D.
static inline char colour_letter(size_t colour)
{
    return (char)('A' + colour);
}

// A memo of the part-built rows that have no legal ending. One memo serves every bag. Release it
// with free.
struct list_memo;

struct list_memo *list_memo_new(void);

// Writes the first `limit` rows in alphabetical order, indented.
void list_arrangements(struct list_memo *list_memo, struct bag bag, uint64_t limit,
                       struct text *out);

#endif
