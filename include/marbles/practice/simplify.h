// The steps by which a failing query is shrunk.
#ifndef MARBLES_PRACTICE_SIMPLIFY_H
#define MARBLES_PRACTICE_SIMPLIFY_H

#include <stddef.h>

#include "marbles/query.h"

// Drops colours or marbles, as `simplify` in practice.h describes.
bool simplify_query(struct query *query, size_t step);

#endif
