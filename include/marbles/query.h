// One query of UVa 11125.
#ifndef MARBLES_QUERY_H
#define MARBLES_QUERY_H

#include <stdbool.h>
#include <stdint.h>

#include "marbles/count.h"

enum { STATEMENT_MARBLES = 7, STATEMENT_QUERIES = 2999 };
enum { COUNTS = STATEMENT_MARBLES + 1 }; // the counts that a colour may have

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

static inline uint64_t query_answer(const struct case_data *query)
{
    if (query->single_group && is_single_group(query->bag))
        return 1;
    return count_arrangements(query->memo, query->bag);
}

#endif
