// The rules in which the judges' Boggle problems differ.
#ifndef BOGGLE_STATEMENT_H
#define BOGGLE_STATEMENT_H

#include "input/field.h"

// Whether a list may hold a word twice. REPEATS_DISPUTED means that the statement allows it, but
// that solutions disagree on the answer, so no generated list has a repeat.
enum repeats { REPEATS_FORBIDDEN, REPEATS_DISPUTED, REPEATS_ALLOWED };

// The rules that one problem's statement sets for its games.
struct statement {
    size_t side;
    bool may_reuse; // a word may come back to a cell
    enum repeats repeats;
    bool is_scored; // whether a word has points, or is only found or not
    struct field word_count, word;
};

#endif
