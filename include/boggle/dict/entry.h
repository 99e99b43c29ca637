// One entry of a word list, whether the list is plain text, CSV or JSON.
#ifndef BOGGLE_DICT_ENTRY_H
#define BOGGLE_DICT_ENTRY_H

#include "base/words.h"
#include "boggle/dict/reading.h"

enum { SHORTEST_WORD = 3 }; // a shorter word has no points

// How a quote is written inside a quoted entry.
enum quoting {
    QUOTING_CSV,  // doubled
    QUOTING_JSON, // after a backslash
};

struct entry {
    struct token text; // without its quotes, or the spaces just inside them
    bool is_quoted;
};

// Skips white space, commas and semicolons, and returns whether the input goes on.
bool skip_separators(struct reader *reader);

// Reads the entry that starts at the next byte. Its text is valid until the reader's next call.
bool read_entry(struct reader *reader, enum quoting quoting, struct entry *entry);

// Adds the entry to the words, in capitals, if it is a word that is long enough to score. If it is
// no word, counts it as skipped.
bool add_entry(struct reader *reader, struct token text, struct words *words,
               struct list_warnings *warnings);

#endif
