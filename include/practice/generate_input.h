// Writes new inputs from a seed.
#ifndef PRACTICE_GENERATE_INPUT_H
#define PRACTICE_GENERATE_INPUT_H

#include "practice/practice.h"

extern const char *const kind_names[KIND_FIXED];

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

// Replaces `input` with the suite's next input, or returns false if there is none.
bool suite_next(struct suite *suite, struct text *input);

#endif
