// Generates queries.
#include "marbles/practice/generate.h"

#include <inttypes.h>

#include "base/memory.h"

enum { FIRST_OF_SERIES = 3 };

// Steps to the next legal query, as an odometer does, from "1 0" to "4 7 7 7 7".
static void next_query(struct case_data *query)
{
    size_t colour = query->colours;
    while (colour > 0 && ++query->bag.of[colour - 1] == COUNTS)
        query->bag.of[--colour] = 0;
    query->colours += colour == 0;
}

static void draw_query(struct case_data *query, const struct plan *plan)
{
    static const size_t most[] = {[SCALE_TINY] = 3,
                                  [SCALE_SMALL] = 5,
                                  [SCALE_FULL] = STATEMENT_MARBLES,
                                  [SCALE_HUGE] = STATEMENT_MARBLES};
    query->colours =
        plan->kind == KIND_WORST ? COLOURS : (uint32_t)rng_between(plan->rng, 1, COLOURS);
    query->bag = (struct bag){{0}};
    for (size_t colour = 0; colour < query->colours; colour++) {
        size_t count = most[plan->scale];
        if (plan->kind == KIND_RANDOM)
            count = rng_between(plan->rng, 0, count);
        else if (plan->kind == KIND_EDGE)
            count = rng_extreme(plan->rng, 0, count);
        else // if all bags were alike, remembering whole answers would be enough
            count -= rng_one_in(plan->rng, 3) ? rng_between(plan->rng, 1, 2) : 0;
        query->bag.of[colour] = (uint32_t)count;
    }
}

// Queries 3 to 17 of an edge input go back and forth between the first bag of this table and each
// of the other bags. Each other bag is much like the first, but has another answer. That catches a
// solution which keeps its answer for a similar query.
static const struct {
    uint32_t colours;
    struct bag bag;
} series[] = {
    {4, {{2, 3, 4, 5}}}, {4, {{1, 3, 4, 5}}}, // one marble fewer, of each colour in turn
    {4, {{2, 2, 4, 5}}}, {4, {{2, 3, 3, 5}}},
    {4, {{2, 3, 4, 4}}}, {4, {{3, 3, 4, 4}}}, // the same total
    {3, {{2, 3, 4}}},                         // the last colour left out
    {3, {{3, 4, 5}}},                         // and the first
};

void generate_query(struct case_data *query, const struct plan *plan, uint32_t number)
{
    size_t step = number - FIRST_OF_SERIES, row = step % 2 ? step / 2 + 1 : 0;
    if (plan->kind == KIND_EDGE && number >= FIRST_OF_SERIES && step < 2 * COUNT_OF(series) - 1) {
        query->colours = series[row].colours;
        query->bag = series[row].bag;
        return;
    }
    bool is_in_order = plan->kind == KIND_FIXED;
    for (uint32_t left = is_in_order && number == 1 ? plan->first + 1 : 1; left > 0;) {
        if (is_in_order)
            next_query(query);
        else
            draw_query(query, plan);
        left -= !is_single_group(query->bag) || (is_in_order && query->single_group);
    }
}
