// Generates queries.
#ifndef MARBLES_PRACTICE_GENERATE_H
#define MARBLES_PRACTICE_GENERATE_H

#include "marbles/query.h"
#include "practice/practice.h"

void generate_query(struct case_data *query, const struct plan *plan, uint32_t number);

#endif
