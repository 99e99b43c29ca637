// A word list as a tree of prefixes, and the searches that find all its words on a board at once.
#ifndef BOGGLE_WORDLIST_TRIE_H
#define BOGGLE_WORDLIST_TRIE_H

#include "base/words.h"
#include "boggle/solve/board.h"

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

// The words that have been found on a board, each once, as indexes into the list.
struct found {
    uint32_t *words; // the indexes, with room for the whole list and one more
    bool *is_found;  // for each word of the list, whether it has been found
    size_t count;
    uint64_t score;
};

// Adds the word that ends at a node, unless that word has been found already. The code multiplies
// by 0 or 1, because the processor would often mispredict an `if` here.
static inline void add_found(struct found *found, struct trie_node node)
{
    size_t is_new = !found->is_found[node.word];
    found->is_found[node.word] = true;
    found->words[found->count] = node.word;
    found->count += is_new;
    found->score += is_new * node.points;
}

static inline void clear_found(struct found *found)
{
    for (size_t i = 0; i < found->count; i++)
        found->is_found[found->words[i]] = false;
    found->count = 0;
    found->score = 0;
}

// ---- trie.c ----

void trie_build(struct trie *trie, const struct words *words);

// ---- trie_search.c ----

enum { SMALL_BOARD_CELLS = 64 }; // a path's cells are the bits of one integer

// Working space for small boards, released with free.
struct trie_search *trie_search_new(void);

// Adds the board's words to `found`. If that would take more than about `most_steps`, this returns
// false and leaves `found` incomplete.
bool search_small_board(struct trie_search *search, const struct trie *trie,
                        const struct board *board, uint64_t most_steps, struct found *found);

// ---- big_board.c ----

// Does what search_small_board does, for a board of any size.
bool search_big_board(const struct trie *trie, const struct board *board, uint64_t most_steps,
                      struct found *found);

#endif
