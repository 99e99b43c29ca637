// Generates queries: every legal one in order, a series of near twins, or any at random.
#include "marbles/practice/generate.h"

#include "base/memory.h"

// Steps to the next legal query, as an odometer does, from "1 0" to "4 7 7 7 7". A query of no
// colours comes before the first.
static void step_query(struct query *query)
{
    for (size_t colour = query->colours; colour > 0; colour--) {
        uint32_t *count = &query->bag.of[colour - 1];
        if (*count < STATEMENT_MARBLES) {
            *count += 1;
            return;
        }
        *count = 0;
    }
    query->colours++;
}

static void next_fixed_query(struct query *query, bool single_group)
{
    do
        step_query(query);
    while (is_single_group(query->bag) && !single_group);
}

static size_t draw_count(const struct plan *plan)
{
    static const size_t most_at[] = {[SCALE_TINY] = 3,
                                     [SCALE_SMALL] = 5,
                                     [SCALE_FULL] = STATEMENT_MARBLES,
                                     [SCALE_HUGE] = STATEMENT_MARBLES};
    size_t most = most_at[plan->scale];
    if (plan->kind == KIND_RANDOM)
        return rng_between(plan->rng, 0, most);
    if (plan->kind == KIND_EDGE)
        return rng_extreme(plan->rng, 0, most);
    // If all the worst bags were alike, remembering whole answers would be enough.
    if (rng_one_in(plan->rng, 3))
        return most - rng_between(plan->rng, 1, 2);
    return most;
}

static struct query draw_query(const struct plan *plan)
{
    struct query query = {.colours = COLOURS};
    if (plan->kind != KIND_WORST)
        query.colours = (uint32_t)rng_between(plan->rng, 1, COLOURS);
    for (size_t colour = 0; colour < query.colours; colour++)
        query.bag.of[colour] = (uint32_t)draw_count(plan);
    return query;
}

// An edge input goes back and forth between one query and each of its twins, which are much like it
// but have other answers. That catches a solution which keeps its answer for a similar query.
static const struct query original = {.colours = 4, .bag.of = {2, 3, 4, 5}};
static const struct query twins[] = {
    {.colours = 4, .bag.of = {1, 3, 4, 5}}, // one marble fewer, of each colour in turn
    {.colours = 4, .bag.of = {2, 2, 4, 5}},
    {.colours = 4, .bag.of = {2, 3, 3, 5}},
    {.colours = 4, .bag.of = {2, 3, 4, 4}},
    {.colours = 4, .bag.of = {3, 3, 4, 4}}, // the same total
    {.colours = 3, .bag.of = {2, 3, 4}},    // the last colour left out
    {.colours = 3, .bag.of = {3, 4, 5}},    // and the first
};

// The numbers of the queries with which that series starts and ends. Both are the original.
enum { FIRST_OF_SERIES = 3, LAST_OF_SERIES = FIRST_OF_SERIES + 2 * COUNT_OF(twins) };

void generate_query(struct query *query, const struct plan *plan, uint32_t number,
                    bool single_group)
{
    bool is_in_series = number >= FIRST_OF_SERIES && number <= LAST_OF_SERIES;
    if (plan->kind == KIND_EDGE && is_in_series) {
        size_t step = number - FIRST_OF_SERIES;
        *query = step % 2 == 0 ? original : twins[step / 2];
    } else if (plan->kind == KIND_FIXED) {
        // The first query of an input passes over those of the earlier inputs.
        uint32_t steps = number == 1 ? plan->first + 1 : 1;
        for (uint32_t i = 0; i < steps; i++)
            next_fixed_query(query, single_group);
    } else {
        do
            *query = draw_query(plan);
        while (is_single_group(query->bag));
    }
}
