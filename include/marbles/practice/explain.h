// Says why a query's answer is what it is.
#ifndef MARBLES_PRACTICE_EXPLAIN_H
#define MARBLES_PRACTICE_EXPLAIN_H

#include "marbles/query.h"
#include "practice/practice.h"

void explain_query(struct case_data *query, const struct view *view, struct text *out);

#endif
