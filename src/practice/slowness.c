// Tells the two usual causes of a time-out apart: one case that is slow alone, or many that are
// not.
#include "practice/judge.h"

#include "base/memory.h"
#include "base/terminal.h"

// Beyond the solution's start-up: how long a group of cases may run, and a lone case.
static const double group_seconds = 0.08, lone_seconds = 0.7;

struct timing {
    double group, lone; // the same with the start-up
    double deadline;    // for all but the last run, which times the result
};

static double time_start_up(const struct judge *judge)
{
    struct trial sample = {.time_limit = judge->time_limit};
    text_put(&sample.input, judge->problem->practice->sample);
    bool has_ended = trial_run(judge, &sample, lone_seconds) && sample.run.ending != TIMED_OUT;
    trial_free(&sample);
    return has_ended ? sample.run.seconds : 0;
}

// Runs the cases in order, in groups that double while they are quick. A group that is not gets
// halved, until one case is left. Leaves that case's trial in slowness->cut_down.
static void scan_cases(const struct judge *judge, const struct trial *failure, struct timing timing,
                       struct slowness *slowness)
{
    struct trial *group = &slowness->cut_down;
    size_t size = 1, slow_until = 0; // the end of the latest group that was too slow
    while (slowness->quick_cases < failure->comparison.cases) {
        size_t first = slowness->quick_cases;
        size = smaller(size, failure->comparison.cases - first);
        if (runner_clock(judge->runner) > timing.deadline ||
            !trial_edit(judge, group, failure, (struct edit){.kept = {first, size}}) ||
            !trial_run(judge, group, size == 1 ? timing.lone : timing.group))
            return;

        if (group->run.ending != TIMED_OUT) {
            slowness->quick_cases += (uint32_t)size;
            slowness->quick_seconds += group->run.seconds;
            if (first + size < slow_until)
                size = (slow_until - first - size + 1) / 2;
            else if (group->run.seconds < timing.group / 2)
                size *= 2;
        } else if (size > 1) {
            slow_until = first + size;
            size /= 2;
        } else {
            slowness->slow_case = (uint32_t)first + 1;
            slowness->slow_seconds = group->run.seconds;
            return;
        }
    }
}

struct slowness find_slow_case(const struct judge *judge, const struct trial *failure,
                               double start_up, double deadline)
{
    enum { START_UPS = 16 }; // runs, whose start-ups come on top of the time given
    struct slowness slowness = {0};
    start_up = start_up > 0 ? start_up : time_start_up(judge);
    struct timing timing = {group_seconds + 2 * start_up, lone_seconds + 2 * start_up, 0};
    timing.deadline =
        deadline + at_most(START_UPS * start_up, 6) - at_most(timing.lone, failure->time_limit);
    scan_cases(judge, failure, timing, &slowness);

    if (slowness.slow_case && runner_clock(judge->runner) < timing.deadline) {
        struct shrunk shrunk = shrink(judge, &slowness.cut_down, timing.group, timing.deadline);
        if (!text_equal(&shrunk.trial.input, &slowness.cut_down.input) &&
            trial_run(judge, &shrunk.trial, timing.lone))
            trial_swap(&slowness.cut_down, &shrunk.trial);
        trial_free(&shrunk.trial);
    }
    return slowness;
}
