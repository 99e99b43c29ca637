// UVa 11125, Arrange Some Marbles.
#ifndef MARBLES_UVA11125_H
#define MARBLES_UVA11125_H

#include "marbles/count.h"
#include "practice/practice.h"

enum { STATEMENT_MARBLES = 7, STATEMENT_QUERIES = 2999 };

// One query.
struct case_data {
    struct memo *memo;
    bool single_group;   // whether a row of one group counts as an arrangement
    uint64_t list_limit; // the most arrangements that an explanation lists

    uint32_t colours;
    struct bag bag;              // zero past `colours`
    bool one_a_line;             // whether each query must be exactly one line
    struct list_memo *list_memo; // NULL until an explanation needs it
};

// ---- uva11125.c ----

// Each query starts as a copy of `config`, whose `memo` must be set. Its other fields may be zeros.
struct problem uva11125(const struct case_data *config);

static inline uint64_t query_answer(const struct case_data *query)
{
    if (query->single_group && is_single_group(query->bag))
        return 1;
    return count_arrangements(query->memo, query->bag);
}

// ---- query_practice.c ----

const struct practice *uva11125_practice(bool single_group);

#endif
