// Writes edited copies of an input.
#ifndef PRACTICE_EDIT_H
#define PRACTICE_EDIT_H

#include "input/problem.h"

// Writes the head of an input: anything that comes before the cases, such as gcpc2013's word list,
// and then the number of cases.
void write_head_and_count(const struct problem *problem, const struct case_data *current,
                          uint32_t cases, struct text *out);

// Items `first` to `first + count - 1` of a list, from 0.
struct span {
    size_t first, count;
};

// The span of just one case, whose number counts from 1.
static inline struct span only_case(uint32_t number)
{
    return (struct span){.first = number - 1, .count = 1};
}

// A cut is a span that shrinking tries to remove from a list: each half, then each quarter, and so
// on down to each item. So 4 items have 6 cuts, which are numbered from 0.
size_t count_cuts(size_t length);
struct span nth_cut(size_t length, size_t number);

#define EVERY_CASE UINT32_MAX

// A change to an input. With every field zero, it changes nothing. Cases count from 0 in a span,
// and otherwise from 1.
struct edit {
    struct span dropped;
    struct span kept;    // if this is not empty, all other cases are dropped
    bool just_once;      // a lone case is not repeated, even where the statement wants two
    uint32_t simplified; // the case to simplify, or EVERY_CASE
    size_t step;         // which step of the problem's `simplify` to apply
    bool drop_disputed;
};

// Replaces `out` with the reader's input, edited and in its clean form. Returns false if `simplify`
// has no step of that number, or on an error.
bool rewrite(const struct problem *problem, struct reader *reader, const struct edit *edit,
             struct text *out);

#endif
