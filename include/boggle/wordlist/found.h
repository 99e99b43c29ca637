// The words of a list that have been found on one board.
#ifndef BOGGLE_WORDLIST_FOUND_H
#define BOGGLE_WORDLIST_FOUND_H

#include "boggle/wordlist/trie.h"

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
    size_t added = found->is_found[node.word] ? 0 : 1;
    found->is_found[node.word] = true;
    found->words[found->count] = node.word;
    found->count += added;
    found->score += added * node.points;
}

static inline void clear_found(struct found *found)
{
    for (size_t i = 0; i < found->count; i++)
        found->is_found[found->words[i]] = false;
    found->count = 0;
    found->score = 0;
}

#endif
