// An item is a run of bytes with no white space in it: "#1: 6" has two. These functions match the
// items of an output against those of the right answers.
#ifndef PRACTICE_ITEMS_H
#define PRACTICE_ITEMS_H

#include "base/text.h"

// How the white space of two texts may differ while they still match.
enum spacing {
    SPACING_BETWEEN_ITEMS, // any white space may stand for any other, as --ignore-space allows
    SPACING_ANYWHERE,      // spaces may also be added or lost, unless a number is split or joined
};

// Drops the white space at the front of the text, and returns whether there was any.
bool skip_white(struct slice *text);

// Counts the runs of bytes that `is_in_run` accepts. With is_digit, "12 ab 3" has two.
size_t count_runs(struct slice text, bool (*is_in_run)(int byte));
size_t count_items(struct slice text);

// Takes `count` items off the front of the text, and returns them.
struct slice take_items(struct slice *text, size_t count);

// Takes `expected` off the front of `output`. If it is not there, this returns false, and leaves
// `output` at the first wrong byte.
bool take_match(struct slice expected, struct slice *output, enum spacing spacing);

// Whether the output is `expected`, and has no more items after that.
bool matches(struct slice expected, struct slice output, enum spacing spacing);

#endif
