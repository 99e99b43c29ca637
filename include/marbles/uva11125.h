// UVa 11125, Arrange Some Marbles.
#ifndef MARBLES_UVA11125_H
#define MARBLES_UVA11125_H

#include "input/problem.h"
#include "marbles/query.h"

// Each query starts as a copy of `config`, whose `memo` must be set. Its other fields may be zeros.
struct problem uva11125(const struct case_data *config);

#endif
