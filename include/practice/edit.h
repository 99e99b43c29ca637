// Writes an input again in its clean form, with some of it left out or made simpler.
#ifndef PRACTICE_EDIT_H
#define PRACTICE_EDIT_H

#include "input/problem.h"

// Items `first` to `first + count - 1` of a list, from 0.
struct span {
    size_t first, count;
};

// Gives cut number *step from a list: each half, each quarter, and so on down to each item.
// If there are fewer cuts, it takes their number off *step, for the caller's next kind of step.
bool nth_cut(size_t length, size_t *step, struct span *cut);

#define EVERY_CASE UINT32_MAX

// All zeros changes nothing. Case numbers are those of the original, from 1.
struct edit {
    struct span dropped;
    uint32_t only;       // keep just this case, repeated if the statement wants more than one
    uint32_t simplified; // a case, or EVERY_CASE
    size_t step;         // of the problem's `simplify`
    bool drop_disputed;
};

// Replaces `out`. Returns false if there is no such step, or on a error.
bool rewrite(const struct problem *problem, struct reader *reader, const struct edit *edit,
             struct text *out);

#endif
