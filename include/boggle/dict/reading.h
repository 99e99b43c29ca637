// The signs that a word list may have been misread, and the notes on them.
#ifndef BOGGLE_DICT_READING_H
#define BOGGLE_DICT_READING_H

#include "input/reader.h"

#define SEE_MANUAL "see WORD LISTS in man boggle"

// Why an entry of a word list was skipped.
enum skip_cause {
    SKIP_HUNSPELL,
    SKIP_APOSTROPHE,
    SKIP_ACCENT,
    SKIP_DIGIT,
    SKIP_JSON_VALUE,
    SKIP_OTHER,
    SKIP_CAUSES
};

// The signs that a word list may have been misread. Starts out as zeros.
struct list_warnings {
    size_t words; // the entries that were not skipped
    struct skipped {
        size_t count;
        struct position first_at;
        char first[32];
    } skipped[SKIP_CAUSES];
    struct position several_words_at; // the first line with several words; line 0 if there is none
};

// Why an entry that is not all letters is skipped.
enum skip_cause skip_cause_of(struct token entry);

void count_skipped(struct list_warnings *warnings, struct token entry, enum skip_cause cause);

// Says how many entries were skipped and why, and whether a line had several words. If the list was
// refused, this is added to the error; otherwise it is printed as a note.
void report_warnings(const struct list_warnings *warnings, const struct source *list);

#endif
