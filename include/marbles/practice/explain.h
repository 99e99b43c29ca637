// Says why a query's answer is what it is.
#ifndef MARBLES_PRACTICE_EXPLAIN_H
#define MARBLES_PRACTICE_EXPLAIN_H

#include "marbles/list.h"
#include "marbles/query.h"

// Lists the query's first `limit` arrangements, or says why there are none.
void explain_query(const struct query *query, const struct solver *solver,
                   struct list_memo *list_memo, uint64_t limit, struct text *out);

#endif
