// After a time-out, times parts of the input apart. It only measures, and names no cause.
#include "practice/judge.h"

#include "base/memory.h"
#include "base/terminal.h"

static const double timing_seconds = 3.3, cutting_seconds = 0.6; // in all

// A solution that starts slowly, as in Java, gets the time of this many start-ups more, up to 6 s.
static const double start_ups = 16;

// How long a run may take before it counts as slow, and is stopped.
struct patience {
    double group, lone; // for several cases, and for one
};

static struct timing timing_of(const struct trial *trial, struct span cases)
{
    return (struct timing){cases, trial->run.seconds, trial->run.ending == TIMED_OUT};
}

static void show_part(struct timings *timings, enum part_kind kind, struct trial *part)
{
    timings->part_kind = kind;
    trial_swap(&timings->part, part);
}

static void time_smallest_input(const struct judge *judge, struct timings *timings)
{
    struct trial trial = {.time_limit = judge->time_limit};
    text_put(&trial.input, judge->problem->practice->smallest_input);
    if (trial_run(judge, &trial, timing_seconds)) {
        timings->smallest = timing_of(&trial, (struct span){0, 1});
        timings->verdicts |= verdict_bit(&trial);
        if (timings->smallest.was_stopped)
            show_part(timings, PART_SMALLEST_INPUT, &trial);
    }
    trial_free(&trial);
}

// Returns zeros if there was no time. The slowest case that runs alone becomes the part to show.
static struct timing time_cases(const struct judge *judge, const struct trial *failure,
                                struct span cases, struct patience patience,
                                struct timings *timings)
{
    struct trial trial = {0};
    struct timing timing = {0};
    if (trial_edit(judge, &trial, failure, (struct edit){.kept = cases}) &&
        trial_run(judge, &trial, cases.count == 1 ? patience.lone : patience.group)) {
        timing = timing_of(&trial, cases);
        timings->verdicts |= verdict_bit(&trial);
        if (cases.count == 1 && (timing.was_stopped || timings->part_kind == PART_WHOLE ||
                                 timing.seconds > timings->part.run.seconds)) {
            timings->slowest_case = (uint32_t)cases.first + 1;
            show_part(timings, PART_SLOWEST_CASE, &trial);
        }
    }
    trial_free(&trial);
    return timing;
}

// Times the cases before the last, in groups that double while they are quick. A group that is
// stopped gets halved, and a single case that is stopped ends the search.
static void time_earlier_cases(const struct judge *judge, const struct trial *failure,
                               struct patience patience, struct timings *timings)
{
    struct timing *finished = &timings->finished;
    size_t end = failure->comparison.cases - 1;
    size_t size = 1, slow_end = 0; // where the latest group that was stopped ends
    while (finished->cases.count < end) {
        struct span cases = {finished->cases.count, smaller(size, end - finished->cases.count)};
        struct timing group = time_cases(judge, failure, cases, patience, timings);
        if (!group.cases.count || (group.was_stopped && cases.count == 1)) {
            timings->next = group;
            break;
        }
        if (group.was_stopped) {
            slow_end = cases.first + cases.count;
            size = cases.count / 2;
            continue;
        }
        finished->cases.count += cases.count;
        finished->seconds += group.seconds;
        if (finished->cases.count < slow_end)
            size = (slow_end - finished->cases.count + 1) / 2;
        else if (group.seconds < patience.group / 2)
            size *= 2;
    }
}

// Drops the cases and words that the part can lose and still be slow, and times what is left.
static void cut_down(const struct judge *judge, double seconds, struct patience patience,
                     enum part_kind kind, struct timings *timings)
{
    if (timings->part.run.seconds < patience.group)
        return;
    struct judge hurried = with_deadline(judge, seconds);
    struct shrunk shrunk = shrink(&hurried, &timings->part, patience.group);
    if (!text_equal(&shrunk.trial.input, &timings->part.input) &&
        trial_run(judge, &shrunk.trial, patience.lone))
        show_part(timings, kind, &shrunk.trial);
    trial_free(&shrunk.trial);
}

// The whole input gets its full limit again, whatever the deadline. If it has only one case, that
// has just been run.
static void run_whole_again(const struct judge *judge, const struct trial *failure,
                            struct timings *timings)
{
    uint32_t cases = failure->comparison.cases;
    struct judge patient = *judge;
    patient.deadline = NO_DEADLINE;
    struct trial again = trial_copy(cases == 1 ? &timings->part : failure);
    if (cases > 1 && trial_run(&patient, &again, again.time_limit))
        timings->whole = timing_of(&again, (struct span){0, cases});
    timings->rerun = (struct rerun){again.run.ending != TIMED_OUT, again.verdict};
    show_part(timings, timings->rerun.differs ? PART_WHOLE : PART_SLOW_TOGETHER, &again);
    trial_free(&again);
}

struct timings time_apart(const struct judge *judge, const struct trial *failure)
{
    struct timings timings = {.part = trial_copy(failure)};
    uint32_t cases = failure->comparison.cases;
    double start = runner_clock(judge->runner);
    time_smallest_input(judge, &timings);
    if (timings.smallest.was_stopped || !cases)
        return timings;

    double start_up = timings.smallest.seconds;
    double seconds = timing_seconds + at_most(start_ups * start_up, 6);
    struct patience patience = {.group = at_most(0.08 + 2 * start_up, failure->time_limit),
                                .lone = 0.7 + 2 * start_up};
    struct judge hurried = with_deadline(judge, seconds - start_up);
    timings.last = time_cases(&hurried, failure, (struct span){cases - 1, 1}, patience, &timings);
    time_earlier_cases(&hurried, failure, patience, &timings);

    double sum = timings.finished.seconds + timings.last.seconds;
    bool have_all_finished = timings.finished.cases.count + timings.last.cases.count == cases &&
                             !timings.last.was_stopped;
    if (have_all_finished && sum < failure->time_limit / 2) // by more than noise
        run_whole_again(judge, failure, &timings);

    if (timings.part_kind == PART_SLOW_TOGETHER) {
        patience = (struct patience){at_most(patience.group + sum, failure->time_limit),
                                     patience.lone + sum};
        cut_down(judge, seconds, patience, PART_SLOW_TOGETHER, &timings);
    } else if (timings.part_kind == PART_SLOWEST_CASE) {
        double left = start + seconds + cutting_seconds - runner_clock(judge->runner);
        cut_down(judge, left, patience, PART_SLOW_WORDS, &timings);
    }
    return timings;
}
