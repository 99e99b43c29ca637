// The known mistakes in counting rows of marbles, and what a solution with each would answer.
#include "marbles/practice/mistakes.h"

struct misreading {
    bool ends_not_compared, nothing_gives_zero;
};

static const struct mistake open_ends = {
    .name = SOLVER_THAT "never compares the first and last groups",
    .advice = "Those two must differ in colour and in size, as if the row were a ring.",
};

static const struct mistake no_empty_row = {
    .name = SOLVER_THAT "gives 0 for no marbles",
    .advice = "With no marbles at all there is one arrangement, the empty row.",
};

const struct mistake_variant marbles_mistakes[] = {
    {.mistake = &open_ends, .misreading = &(const struct misreading){.ends_not_compared = true}},
    {.mistake = &no_empty_row,
     .misreading = &(const struct misreading){.nothing_gives_zero = true}},
    {.mistake = NULL},
};

uint64_t count_with_mistake(const struct query *query, const struct solver *solver,
                            const struct misreading *misreading)
{
    if (misreading->nothing_gives_zero && bag_total(query->bag) == 0)
        return 0;
    if (misreading->ends_not_compared)
        return count_open_rows(solver->memo, query->bag);
    return answer_query(solver, query);
}
