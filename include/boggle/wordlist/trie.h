// A word list as a tree of prefixes.
#ifndef BOGGLE_WORDLIST_TRIE_H
#define BOGGLE_WORDLIST_TRIE_H

#include "base/words.h"

enum { TRIE_ROOT = 0, TRIE_WORD_BIT = 31 };

// A double-array trie: the child for a tile is node `base + tile_index(tile)`. Where a node has no
// such child, that slot holds the child of some other node, so the array has few gaps.
struct trie_node {
    uint32_t tiles; // a bit for each tile with a child, and one if a word ends here
    uint32_t base;
    unsigned points : 8, word : 24; // the points and the index of the word that ends here
};

_Static_assert(LIST_LIMIT < 1 << 24, "a word's index fits its node");

// Starts out as zeros. Its nodes are released with free.
struct trie {
    struct trie_node *nodes;
    size_t capacity;
};

void trie_build(struct trie *trie, const struct words *words);

#endif
