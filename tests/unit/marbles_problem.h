// UVa 11125, with the default flags.
#ifndef TESTS_MARBLES_PROBLEM_H
#define TESTS_MARBLES_PROBLEM_H

#include "input/problem.h"

const struct problem *marbles_problem(void);

#endif
