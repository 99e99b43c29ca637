// Generates legal inputs: one for --generate, or the suite that --judge tries.
#include "practice/generate_input.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/minmax.h"
#include "practice/edit.h"

enum {
    FULL = 0,    // stands for the problem's full_cases
    MANY = 3000, // cases, to overrun an array or a counter sized by guesswork
};

const char *const kind_names[KIND_FIXED] = {"random", "edge", "worst"};

// The suite goes from small inputs to large, so that the first failure is already a small one.
static const struct stage {
    enum kind kind;
    enum scale scale;
    uint32_t cases;
} stages[] = {
    {KIND_RANDOM, SCALE_TINY, 1},   {KIND_EDGE, SCALE_TINY, 2},     {KIND_RANDOM, SCALE_TINY, 20},
    {KIND_EDGE, SCALE_TINY, MANY},  {KIND_RANDOM, SCALE_SMALL, 50}, {KIND_EDGE, SCALE_SMALL, 200},
    {KIND_FIXED, SCALE_FULL, FULL}, {KIND_EDGE, SCALE_FULL, FULL},  {KIND_RANDOM, SCALE_FULL, FULL},
    {KIND_EDGE, SCALE_HUGE, FULL},  {KIND_WORST, SCALE_TINY, 1},    {KIND_WORST, SCALE_SMALL, 1},
    {KIND_WORST, SCALE_HUGE, FULL}, {KIND_WORST, SCALE_FULL, 1},    {KIND_WORST, SCALE_FULL, FULL},
};

void generate(const struct problem *problem, const struct plan *plan, struct text *out)
{
    const struct practice *practice = problem->practice;
    struct case_data *current = problem->new_data(problem->config);
    if (practice->callbacks.generate_head)
        practice->callbacks.generate_head(current, plan);
    write_head_and_count(problem, current, plan->cases, out);
    for (uint32_t number = 1; number <= plan->cases; number++) {
        practice->callbacks.generate_case(current, plan, number);
        practice->callbacks.write_case(current, number, out);
    }
    problem->free_data(current);
}

static uint32_t within_bounds(const struct problem *problem, size_t cases)
{
    return (uint32_t)larger(problem->case_count->statement_min,
                            smaller(cases, problem->case_count->statement_max));
}

struct plan usual_plan(const struct problem *problem, enum kind kind, struct rng *rng)
{
    uint32_t fewest = within_bounds(problem, 1);
    uint32_t full = problem->practice->sizes.full_cases;
    struct plan plan = {.rng = rng, .kind = kind, .scale = SCALE_FULL, .cases = full};
    if (kind == KIND_RANDOM)
        plan.cases = (uint32_t)rng_between(rng, fewest, full);
    if (kind == KIND_EDGE) {
        plan.cases = (uint32_t)rng_extreme(rng, fewest, full);
        if (plan.cases == fewest && rng_one_in(rng, 2))
            plan.scale = SCALE_HUGE;
    }
    return plan;
}

static uint32_t fixed_per_input(const struct problem *problem)
{
    return within_bounds(problem, problem->practice->sizes.fixed_per_input);
}

static uint32_t count_fixed_inputs(const struct problem *problem)
{
    uint32_t cases = problem->practice->sizes.fixed_cases;
    return cases == 0 ? 0 : (cases - 1) / fixed_per_input(problem) + 1;
}

static uint32_t inputs_in(const struct suite *suite, const struct stage *stage)
{
    const struct suite_sizes *sizes = &suite->problem->practice->sizes;
    if (stage->kind == KIND_FIXED)
        return count_fixed_inputs(suite->problem);
    if (!has_bit(suite->kinds, stage->kind))
        return 0;
    if (stage->scale == SCALE_HUGE)
        return sizes->has_huge_inputs && !suite->skips_huge ? 1 : 0;
    bool is_repeated = stage->cases == FULL && stage->kind != KIND_WORST;
    return is_repeated ? sizes->full_inputs : 1;
}

static struct plan next_plan(struct suite *suite, const struct stage *stage)
{
    const struct problem *problem = suite->problem;
    const struct suite_sizes *sizes = &problem->practice->sizes;
    struct plan plan = {.rng = &suite->rng, .kind = stage->kind, .scale = stage->scale};
    if (stage->kind == KIND_FIXED) {
        plan.first = suite->done * fixed_per_input(problem);
        uint32_t cases_left = sizes->fixed_cases - plan.first;
        plan.cases = within_bounds(problem, smaller(sizes->fixed_per_input, cases_left));
    } else if (stage->cases == FULL) {
        plan.cases = sizes->full_cases;
    } else {
        plan.cases = within_bounds(problem, stage->cases);
    }
    return plan;
}

bool suite_next(struct suite *suite, struct text *input)
{
    while (suite->stage < COUNT_OF(stages) &&
           suite->done == inputs_in(suite, &stages[suite->stage])) {
        suite->stage++;
        suite->done = 0;
    }
    if (suite->stage == COUNT_OF(stages))
        return false;

    struct plan plan = next_plan(suite, &stages[suite->stage]);
    suite->done++;
    input->length = 0;
    generate(suite->problem, &plan, input);
    return true;
}
