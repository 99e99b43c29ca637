// Takes a failure through the later stages of judging, and shares out the time for them.
#include "practice/investigate.h"

#include "base/minmax.h"

static const double budget_seconds = 15; // for all the stages together
static const double shrink_seconds = 10;
static const double alone_seconds = 1;

// A time-out is shrunk for less time, since each step that succeeds must be waited for. A solution
// that starts slowly, as in Java, gets the time of some more start-ups.
static const double slow_shrink_seconds = 4;
static const double extra_start_ups = 16;

// A candidate is slow if it is still running this long after twice the solution's start-up.
static const double slow_seconds = 0.3;

// A run that crashed or was stopped may have printed a wrong answer first. A wrong answer is easier
// to fix, so its case is tried alone.
static struct trial try_wrong_case_alone(const struct trial_settings *settings,
                                         const struct trial *failure)
{
    struct trial alone = {0};
    struct edit edit = {.kept = only_case(failure->comparison.first.number), .drop_disputed = true};
    if (trial_edit(settings, &alone, failure, edit))
        trial_run(settings, &alone, alone_seconds);
    return alone;
}

// First times the smallest legal input, which shows how long the solution takes to start. If that
// input times out too, there is nothing to shrink, and it is the one that the report shows.
static struct shrunk shrink_time_out(const struct trial_settings *settings,
                                     const struct trial *failure)
{
    struct trial smallest = {0};
    text_put(&smallest.input, settings->problem->practice->smallest_input);
    trial_run(settings, &smallest, WHOLE_LIMIT);
    if (smallest.verdict == TIME_LIMIT_EXCEEDED)
        return (struct shrunk){.trial = smallest, .smallest_timed_out = true};

    double start_up = smallest.run.seconds;
    struct trial_settings shrinking = with_deadline(
        settings, at_most(slow_shrink_seconds + extra_start_ups * start_up, shrink_seconds));
    struct shrunk shrunk = shrink(&shrinking, failure, 2 * start_up + slow_seconds);
    shrunk.start_up = start_up;
    shrunk.other_verdicts |= verdict_bit(&smallest);
    trial_free(&smallest);
    return shrunk;
}

struct findings investigate(const struct trial_settings *settings, const struct test_totals *totals)
{
    const struct trial *failure = &totals->failure;
    struct findings findings = {0};
    struct trial alone = {0};
    struct trial_settings limited = with_deadline(settings, budget_seconds);
    struct trial_settings shrinking = with_deadline(settings, shrink_seconds);
    settings->runner->activity = "shrinking";
    bool has_wrong_case = failure->comparison.cases > 0 && has_wrong_line(failure);
    if (failure->verdict > WRONG_ANSWER && has_wrong_case) {
        alone = try_wrong_case_alone(&limited, failure);
        if (alone.verdict == WRONG_ANSWER && alone.comparison.cases)
            failure = &alone;
        else
            findings.wrong_case = failure->comparison.first.number;
    }

    if (failure->verdict == TIME_LIMIT_EXCEEDED)
        findings.shrunk = shrink_time_out(&limited, failure);
    else // a candidate that takes far longer than the original has gone wrong in another way
        findings.shrunk = shrink(&shrinking, failure, 1 + 4 * failure->run.seconds);
    findings.shrunk.other_verdicts |= verdict_bit(&totals->failure);

    settings->runner->activity = "naming the mistake";
    findings.diagnosis = diagnose(&limited, failure, &findings.shrunk);
    trial_free(&alone);
    return findings;
}

void findings_free(struct findings *findings)
{
    trial_free(&findings->shrunk.trial);
    trial_free(&findings->diagnosis.shown);
}
