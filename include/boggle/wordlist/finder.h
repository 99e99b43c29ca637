// Finds every word of one list, on board after board. A trie is quick to search but slow to build.
// So the finder searches word by word at first, and builds the trie once those searches have cost
// as much as the building would.
#ifndef BOGGLE_WORDLIST_FINDER_H
#define BOGGLE_WORDLIST_FINDER_H

#include "base/word_set.h"
#include "boggle/wordlist/found.h"
#include "boggle/wordlist/shortlist.h"

// Set `words`, and leave the other fields zero.
struct finder {
    const struct words *words; // in capitals, and never changed
    struct found found;        // the last board's words, in no order

    struct shortlist shortlist;
    uint64_t work; // what searching word by word has cost, in steps of the trie search
    struct word_set seen;
    struct path_search *path_search; // NULL until a board comes that is not a plain 4x4
    struct trie trie;
    struct trie_search *trie_search;
};

// Fills finder->found. Returns false if the search gave up.
bool find_words(struct finder *finder, const struct board *board);

// The budget to give path_search_use for this board, in case the list was built
// to explode the search.
uint64_t path_budget(const struct board *board);

// Orders the words found: most points first, and then alphabetically.
void sort_found_words(struct finder *finder);

void finder_free(struct finder *finder);

#endif
