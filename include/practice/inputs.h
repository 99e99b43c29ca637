// Writes inputs: new ones from a seed, and edited copies of old ones.
#ifndef PRACTICE_INPUTS_H
#define PRACTICE_INPUTS_H

#include "practice/practice.h"

// ---- generate_input.c ----

extern const char *const kind_names[KIND_EVERY];

void generate(const struct problem *problem, const struct plan *plan, struct text *out);

// A plan for one input of a size that suits its kind.
struct plan usual_plan(const struct problem *problem, enum kind kind, struct rng *rng);

enum { CHEAP_KINDS = 1 << KIND_RANDOM | 1 << KIND_EDGE };

// The series of inputs, from small to large, that --judge tries.
struct suite {
    const struct problem *problem;
    struct rng rng;
    unsigned kinds; // a bit for each kind to try
    size_t stage;
    uint32_t done; // how many inputs of this stage have been made
    bool skips_huge;
};

// Replaces `input` with the next one, or returns false if there is none.
bool suite_next(struct suite *suite, struct text *input);

// ---- edit.c ----

// Writes the head that the puzzle holds, for an input of that many cases.
void write_head_and_count(const struct problem *problem, const struct case_data *current,
                          uint32_t cases, struct text *out);

// Items `first` to `first + count - 1` of a list, from 0.
struct span {
    size_t first, count;
};

// The cuts that shrinking tries on a list are each half, each quarter, and so on down to each
// item: 4 items have 6 cuts. They are numbered from 0.
size_t count_cuts(size_t length);
struct span nth_cut(size_t length, size_t number);

#define EVERY_CASE UINT32_MAX

// All zeros changes nothing. Cases count from 0 in a span, and otherwise from 1.
struct edit {
    struct span dropped;
    struct span kept;    // if it is not empty, all other cases are dropped
    bool just_once;      // a lone case is not repeated, even where the statement wants two
    uint32_t simplified; // the case to simplify, or EVERY_CASE
    size_t step;         // which of the problem's ways to `simplify` it
    bool drop_disputed;
};

// Replaces `out` with the input in its clean form, after the edit. Returns false if there is no
// such step, or on an error.
bool rewrite(const struct problem *problem, struct reader *reader, const struct edit *edit,
             struct text *out);

#endif
