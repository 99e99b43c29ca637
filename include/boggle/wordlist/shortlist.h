// A shortlist is the words of a list that use only letters which a board has.
#ifndef BOGGLE_WORDLIST_SHORTLIST_H
#define BOGGLE_WORDLIST_SHORTLIST_H

#include "base/words.h"
#include "boggle/solve/board.h"

enum { BLOCK_WORDS = 64 }; // words that are looked at together

// Starts out as zeros.
struct shortlist {
    uint32_t *indexes, *starts; // each word's index in the list, and its start in the letters
    size_t count;
    struct letter_block *blocks;
};

// Fills the shortlist for this board. Every call on one shortlist must be given the same words.
void shortlist_fill(struct shortlist *shortlist, const struct words *words,
                    const struct board *board);
void shortlist_free(struct shortlist *shortlist);

#endif
