// One query of UVa 11125, and its answer.
#ifndef MARBLES_QUERY_H
#define MARBLES_QUERY_H

#include "marbles/count.h"

enum {
    STATEMENT_MARBLES = 7,          // the most of one colour that the statement allows
    COUNTS = STATEMENT_MARBLES + 1, // how many counts a colour may then have
};

struct query {
    uint32_t colours;
    struct bag bag; // zero past `colours`
};

// How all the queries of a run are answered.
struct solver {
    struct memo *memo;
    bool single_group; // whether a row of one group counts as an arrangement
};

static inline uint64_t answer_query(const struct solver *solver, const struct query *query)
{
    if (solver->single_group && is_single_group(query->bag))
        return 1;
    return count_arrangements(solver->memo, query->bag);
}

#endif
