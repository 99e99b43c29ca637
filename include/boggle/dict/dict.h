// --dict: every word of a list, on each board of the input.
#ifndef BOGGLE_DICT_DICT_H
#define BOGGLE_DICT_DICT_H

#include "boggle/solve/board.h"
#include "cli/job.h"

// ---- dict.c ----

struct dict_options {
    const char *list; // the path of the word list
    bool q_is_qu, lists_words;
};

void run_dict(struct job *job, const struct dict_options *options);

// ---- warnings.c ----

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

// ---- list.c ----

enum { SHORTEST_WORD = 3 };

// Reads a word list, and keeps the entries of SHORTEST_WORD letters or more, in capitals.
bool read_dict_list(struct reader *reader, struct words *words, struct list_warnings *warnings);

// ---- boards.c ----

// Reads one board in any of its four forms, and sets `start` to its position. Returns false on an
// error, and also when there are no more boards.
bool read_dict_board(struct reader *reader, struct board *board, struct position *start);

// Reads a whole input, only to learn whether it is a file of boards.
bool read_all_boards(struct reader *reader);

#endif
