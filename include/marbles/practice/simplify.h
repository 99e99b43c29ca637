// The steps by which a failing query is shrunk.
#ifndef MARBLES_PRACTICE_SIMPLIFY_H
#define MARBLES_PRACTICE_SIMPLIFY_H

#include "input/problem.h"
#include "marbles/query.h"

bool simplify_query(struct case_data *query, size_t step);

#endif
