// The known mistakes in counting rows of marbles.
#include "marbles/practice/mistakes.h"

#include <inttypes.h>

struct misreading {
    bool ends_not_compared, nothing_gives_zero;
};

static const struct mistake open_ends = {
    SOLVER_THAT "never compares the first and last groups",
    "Those two must differ in colour and in size, as if the row were a ring.",
};

static const struct mistake no_empty_row = {
    SOLVER_THAT "gives 0 for no marbles",
    "With no marbles at all there is one arrangement, the empty row.",
};

const struct mistake_variant marbles_mistakes[] = {
    {&open_ends, &(const struct misreading){.ends_not_compared = true}},
    {&no_empty_row, &(const struct misreading){.nothing_gives_zero = true}},
    {NULL, NULL},
};

bool answer_with_mistake(struct case_data *query, const struct misreading *misreading,
                         uint32_t number, struct text *out)
{
    (void)number;
    uint64_t count = misreading->ends_not_compared ? count_open_rows(query->memo, query->bag)
                                                   : query_answer(query);
    text_number(out, misreading->nothing_gives_zero && bag_total(query->bag) == 0 ? 0 : count,
                '\n');
    return !is_single_group(query->bag);
}
