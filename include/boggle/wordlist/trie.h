// A word list as a tree of prefixes.
#ifndef BOGGLE_WORDLIST_TRIE_H
#define BOGGLE_WORDLIST_TRIE_H

#include "base/words.h"
#include "boggle/solve/board.h"

enum { TRIE_ROOT = 0, TRIE_WORD_BIT = 31 };

// The child for a tile is node `base + tile_kind(tile)`. The slots of children that a node lacks
// are lent to other nodes, so the array stays dense, and a step needs no count of bits.
struct trie_node {
    uint32_t kinds; // a bit for each kind of tile with a child, and one if a word ends here
    uint32_t base;
    unsigned points : 8, word : 24; // of the word that ends here, and its index in the list
};

_Static_assert(LIST_LIMIT < 1 << 24, "a word's index fits its node");

// Starts out as zeros.
struct trie {
    struct trie_node *nodes;
    size_t capacity;
};

bool trie_build(struct trie *trie, const struct words *words);
void trie_free(struct trie *trie);

#endif
