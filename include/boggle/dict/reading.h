// One way to read a word list, or a part of one: the words that it takes, and the entries that it
// skips. Which way is right may show only at the end of the file, so a reader fills more than one.
#ifndef BOGGLE_DICT_READING_H
#define BOGGLE_DICT_READING_H

#include "base/words.h"
#include "boggle/dict/entry.h"

#define SEE_MANUAL "see WORD LISTS in man boggle"

enum { SHORTEST_WORD = 3 }; // a shorter word has no points

// Why an entry of a word list was skipped.
enum skip_cause {
    SKIP_HUNSPELL,
    SKIP_APOSTROPHE,
    SKIP_ACCENT,
    SKIP_DIGIT,
    SKIP_SHARED_LINE,
    SKIP_OUTSIDE_LIST,
    SKIP_UNQUOTED,
    SKIP_OTHER,
    SKIP_CAUSES
};

// Starts out as zeros. The words are spelled as they were typed.
struct reading {
    struct words words;       // of SHORTEST_WORD letters or more
    struct words short_words; // which never score, but may show that the file is a table or prose
    struct skipped {
        size_t count;
        struct entry example;
    } skipped[SKIP_CAUSES];
};

// Takes the entry if it is a word, and otherwise skips it.
bool add_entry(struct reader *reader, struct reading *reading, const struct entry *entry);

void skip_entries(struct reading *reading, enum skip_cause cause, size_t count,
                  const struct entry *example);

// Adds all that `more` took and skipped to the reading.
bool merge_reading(struct reader *reader, struct reading *reading, const struct reading *more);

size_t count_taken(const struct reading *reading);
size_t count_skipped(const struct reading *reading);
size_t count_entries(const struct reading *reading); // taken or skipped

// Writes how many entries were skipped, the commonest cause and an example. Returns the position
// of that example.
struct position describe_skipped(const struct reading *reading, char *text, size_t size);

void reading_free(struct reading *reading);

#endif
