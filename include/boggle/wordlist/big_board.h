// Finds all the words of a trie on a board of any size.
#ifndef BOGGLE_WORDLIST_BIG_BOARD_H
#define BOGGLE_WORDLIST_BIG_BOARD_H

#include "boggle/solve/board.h"
#include "boggle/wordlist/found.h"

// Does what search_small_board does, for a board of any size.
bool search_big_board(const struct trie *trie, const struct board *board, uint64_t most_steps,
                      struct found *found);

#endif
