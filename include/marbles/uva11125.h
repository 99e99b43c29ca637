// UVa 11125, Arrange Some Marbles.
#ifndef MARBLES_UVA11125_H
#define MARBLES_UVA11125_H

#include "input/problem.h"
#include "marbles/list.h"

enum { STATEMENT_MARBLES = 7, STATEMENT_QUERIES = 2999 };

// What all queries share.
struct settings {
    struct memo memo;
    struct dead_ends dead_ends;
    bool single_group; // counts as one arrangement
    uint64_t limit;    // on the arrangements that an explanation lists
};

// The problem's state.
struct query {
    struct settings *settings;
    uint32_t colours;
    struct bag bag; // zero past `colours`
    bool one_a_line;
};

struct problem uva11125(struct settings *settings);

uint64_t query_answer(const struct query *query);

extern const struct practice uva11125_practice;

#endif
