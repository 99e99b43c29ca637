// The known mistakes in counting rows of marbles.
#ifndef MARBLES_PRACTICE_MISTAKES_H
#define MARBLES_PRACTICE_MISTAKES_H

#include "marbles/query.h"
#include "practice/practice.h"

extern const struct mistake_variant marbles_mistakes[];

bool answer_with_mistake(struct case_data *query, const struct misreading *misreading,
                         uint32_t number, struct text *out);

#endif
