// UVa 11125, Arrange Some Marbles.
#ifndef MARBLES_UVA11125_H
#define MARBLES_UVA11125_H

#include "input/problem.h"
#include "marbles/list.h"
#include "marbles/query.h"

// What the problem's callbacks receive.
struct case_data {
    struct solver solver;
    struct query query;
    bool one_a_line; // whether each query of this input must be exactly one line

    struct {
        uint64_t limit;         // the most arrangements to list
        struct list_memo *memo; // NULL until it is needed
    } explaining;
};

// Each input starts with a copy of `config`, whose solver must have a memo. The
// other fields may be zeros.
struct problem uva11125(const struct case_data *config);

#endif
