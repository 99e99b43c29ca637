// Finds all the words of a trie on a board at once, by following every path that spells a prefix.
#ifndef BOGGLE_WORDLIST_TRIE_SEARCH_H
#define BOGGLE_WORDLIST_TRIE_SEARCH_H

#include "boggle/wordlist/trie.h"

enum { TRIE_SEARCH_CELLS = 64 }; // a path's cells are the bits of one integer

// Indexes of words in a list, each once. There is room for the whole list and one more.
struct found {
    uint32_t *words;
    size_t count;
    uint64_t score;
};

struct trie_search;

// Builds the trie. The list must stay as it is from then on.
struct trie_search *trie_search_new(const struct words *words);
void trie_search_free(struct trie_search *trie_search);

// Returns false, with `found` incomplete, if that would take more than about `most_steps`.
bool search_trie(struct trie_search *trie_search, const struct board *board, uint64_t most_steps,
                 struct found *found);

#endif
