// Finds every word of one list on grid after grid. It searches word by word at first, and builds a
// trie once the grids so far would have paid for one.
#ifndef BOGGLE_WORDLIST_FINDER_H
#define BOGGLE_WORDLIST_FINDER_H

#include "base/word_set.h"
#include "boggle/solve/path.h"
#include "boggle/solve/search.h"
#include "boggle/wordlist/trie_search.h"

// Starts out as zeros, apart from `words`, which are in capitals and stay as they are.
struct lexicon {
    const struct words *words;
    struct found found; // on the last grid, in no order

    // If set, called now and then while one grid takes long, with the words searched so far.
    void (*on_progress)(void *listener, size_t done);
    void *listener;

    struct letter_block *blocks;
    uint64_t work; // spent word by word, in steps of a harvest
    struct word_set seen;
    struct tracer *tracer;
    struct harvester *harvester;
    struct search_memo memo;
};

// Fills lexicon->found. Returns false if the search gave up, or with a fault if memory ran out.
bool lexicon_search(struct lexicon *lexicon, const struct grid *grid);

// Orders the words found: most points first, and then alphabetically.
void lexicon_sort(struct lexicon *lexicon);

void lexicon_free(struct lexicon *lexicon);

#endif
