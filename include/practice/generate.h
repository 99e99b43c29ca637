// Makes legal inputs: one for --generate, or the series, from small to large, that --judge tries.
#ifndef PRACTICE_GENERATE_H
#define PRACTICE_GENERATE_H

#include "input/problem.h"

void generate(const struct problem *problem, const struct plan *plan, struct text *out);

// A plan for one input of a size that suits its kind.
struct plan usual_plan(const struct problem *problem, enum kind kind, struct rng *rng);

enum { CHEAP_KINDS = 1 << KIND_RANDOM | 1 << KIND_EDGE };

struct suite {
    const struct problem *problem;
    struct rng rng;
    unsigned kinds; // a bit for each kind to try
    size_t stage;
    uint32_t done; // inputs of this stage
    bool is_huge;  // the last input tests the size of arrays, and so is no fair test of speed
};

// Replaces `input` with the next one, or returns false if there is none.
bool suite_next(struct suite *suite, struct text *input);

#endif
