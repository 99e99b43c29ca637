// Finds every word of one list on board after board. A trie is quick to search but slow to build.
// So this goes word by word until it has spent as much as the building would cost, and then builds.
#ifndef BOGGLE_WORDLIST_FINDER_H
#define BOGGLE_WORDLIST_FINDER_H

#include "base/words.h"
#include "boggle/solve/path.h"
#include "boggle/solve/search.h"
#include "boggle/wordlist/shortlist.h"
#include "boggle/wordlist/trie.h"

// Starts out as zeros, apart from `words`, which are in capitals and stay as they are.
struct finder {
    const struct words *words;
    struct found found; // the last board's words, in no order

    struct shortlist shortlist;
    uint64_t work; // what going word by word costs, in steps of the trie search
    struct word_set seen;
    struct path_search *path_search;
    struct trie trie;
    struct trie_search *trie_search;
};

// Fills finder->found. Returns false if the search gave up.
bool find_words(struct finder *finder, const struct board *board);

// For path_search_use, if the words come from a list that may be built to explode the search.
uint64_t path_budget(const struct board *board);

// Orders the words found: most points first, and then alphabetically.
void sort_found_words(struct finder *finder);

void finder_free(struct finder *finder);

#endif
