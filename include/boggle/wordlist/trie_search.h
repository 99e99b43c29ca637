// Finds all the words of a trie on a board of up to 64 cells.
#ifndef BOGGLE_WORDLIST_TRIE_SEARCH_H
#define BOGGLE_WORDLIST_TRIE_SEARCH_H

#include "boggle/solve/board.h"
#include "boggle/wordlist/found.h"

enum { SMALL_BOARD_CELLS = 64 }; // a path's cells are the bits of one integer

// Working space for small boards, released with free.
struct trie_search *trie_search_new(void);

// Adds the board's words to `found`. If that would take more than about `most_steps`, this returns
// false and leaves `found` incomplete.
bool search_small_board(struct trie_search *search, const struct trie *trie,
                        const struct board *board, uint64_t most_steps, struct found *found);

#endif
