// Tells the causes of a time-out apart, and cuts the input down to its slow part.
#include "practice/judge.h"

#include "base/memory.h"
#include "base/terminal.h"

// Beyond the solution's start-up: how long a group of cases may run, and a lone case.
static const double group_seconds = 0.08, lone_seconds = 0.7;

// A solution that starts slowly, as in Java, gets the time of this many start-ups more, up to 6 s.
enum { START_UPS = 16 };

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
// halved, until one case is left. slowness->part is the latest group.
static enum slow_cause scan_cases(const struct judge *judge, const struct trial *failure,
                                  struct timing timing, struct slowness *slowness)
{
    struct trial *group = &slowness->part;
    uint32_t cases = failure->comparison.cases;
    size_t size = 1, slow_until = 0; // the end of the latest group that was too slow
    while (slowness->quick_cases < cases && runner_clock(judge->runner) < timing.deadline) {
        size_t first = slowness->quick_cases;
        size = smaller(size, cases - first);
        if (!trial_edit(judge, group, failure, (struct edit){.kept = {first, size}}) ||
            !trial_run(judge, group, size == 1 ? timing.lone : timing.group))
            return SLOW_UNKNOWN;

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
            slowness->slow_seconds = group->run.seconds;
            return SLOW_ALONE;
        }
    }
    // At that pace, would all the cases take half the limit?
    if (slowness->quick_seconds * cases > failure->time_limit / 2 * slowness->quick_cases)
        return SLOW_BY_NUMBER;
    return cases > 1 && slowness->quick_cases == cases ? SLOW_TOGETHER : SLOW_UNKNOWN;
}

static void cut_down(const struct judge *judge, struct timing timing, struct trial *part)
{
    struct shrunk shrunk = shrink(judge, part, timing.group, timing.deadline);
    if (!text_equal(&shrunk.trial.input, &part->input) &&
        trial_run(judge, &shrunk.trial, timing.lone))
        trial_swap(part, &shrunk.trial);
    trial_free(&shrunk.trial);
}

struct slowness find_slow_part(const struct judge *judge, const struct trial *failure,
                               double start_up, double deadline)
{
    struct slowness slowness = {0};
    start_up = start_up > 0 ? start_up : time_start_up(judge);
    struct timing timing = {group_seconds + 2 * start_up, lone_seconds + 2 * start_up, 0};
    timing.deadline =
        deadline + at_most(START_UPS * start_up, 6) - at_most(timing.lone, failure->time_limit);

    slowness.cause = scan_cases(judge, failure, timing, &slowness);
    if (slowness.cause != SLOW_ALONE) {
        trial_free(&slowness.part);
        slowness.part = trial_copy(failure);
    }
    if (slowness.cause == SLOW_ALONE || slowness.cause == SLOW_TOGETHER)
        cut_down(judge, timing, &slowness.part);
    return slowness;
}
