// UVa 11125 for the tests that also see Boggle's `struct case_data`, and so
// cannot include its header.
#include "marbles_problem.h"

#include "marbles/uva11125.h"

const struct problem *marbles_problem(void)
{
    static struct memo memo;
    static const struct case_data config = {.solver.memo = &memo};
    static struct problem problem;
    problem = uva11125(&config);
    return &problem;
}
