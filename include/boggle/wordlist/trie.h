// A word list as a tree of prefixes, and the search that finds all its words on a board at once.
#ifndef BOGGLE_WORDLIST_TRIE_H
#define BOGGLE_WORDLIST_TRIE_H

#include "base/words.h"
#include "boggle/solve/board.h"

enum { TRIE_ROOT = 0, TRIE_WORD_BIT = 31 };

// A double-array trie: the child for a tile is node `base + tile_kind(tile)`. Where a node has no
// such child, that slot holds the child of some other node, so the array has few gaps.
struct trie_node {
    uint32_t kinds; // a bit for each kind of tile with a child, and one if a word ends here
    uint32_t base;
    unsigned points : 8, word : 24; // of the word that ends here, and its index in the list
};

_Static_assert(LIST_LIMIT < 1 << 24, "a word's index fits its node");

// Starts out as zeros. Its nodes are released with free.
struct trie {
    struct trie_node *nodes;
    size_t capacity;
};

void trie_build(struct trie *trie, const struct words *words);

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
void trie_search_free(struct trie_search *search);

// Returns false, with `found` incomplete, if that would take more than about `most_steps`.
bool search_trie(struct trie_search *search, const struct board *board, uint64_t most_steps,
                 struct found *found);

#endif
