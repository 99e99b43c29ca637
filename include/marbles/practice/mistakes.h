// The known mistakes in counting rows of marbles.
#ifndef MARBLES_PRACTICE_MISTAKES_H
#define MARBLES_PRACTICE_MISTAKES_H

#include "marbles/query.h"
#include "practice/practice.h"

extern const struct mistake_variant marbles_mistakes[];

// The answer that a solution with this misreading, from one of marbles_mistakes, would give.
uint64_t count_with_mistake(const struct query *query, const struct solver *solver,
                            const struct misreading *misreading);

#endif
