// Generates queries.
#ifndef MARBLES_PRACTICE_GENERATE_H
#define MARBLES_PRACTICE_GENERATE_H

#include "marbles/query.h"
#include "practice/practice.h"

// Replaces `query`, which holds the query before, with query `number` of an input. A row of one
// group is disputed, and so comes only in KIND_FIXED, and only with `single_group`.
void generate_query(struct query *query, const struct plan *plan, uint32_t number,
                    bool single_group);

#endif
