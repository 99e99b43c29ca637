// After a time-out, times parts of the input apart. It only measures, and names no cause.
#include "practice/judge.h"

#include "base/memory.h"
#include "base/terminal.h"

// The seconds for timing the cases, and then for cutting the slowest one down.
static const double timing_seconds = 3.3, cutting_seconds = 0.6;

// A solution that starts slowly, as in Java, gets the time of this many start-ups more, up to a
// cap.
static const double extra_start_ups = 16, most_extra_seconds = 6;

// Beyond its start-up, a run is slow if it takes this long. Groups must be quick, since many are
// timed. One case may take longer, so that a slow case can be told from an endless one.
static const double group_seconds = 0.08, lone_seconds = 0.7;

static const double start_up_margin = 2; // a start-up may take this many times as long as the first

// Parts are too quick to explain a time-out if they add up to less than this share of the limit.
static const double quick_share = 0.5;

enum { MOST_GROWTH = 4 }; // a group has at most this many times the cases of the one before

// How long a run may take before it counts as slow, and is stopped.
struct patience {
    double group, lone; // the seconds for several cases, and for one
};

static struct timing timing_of(const struct trial *trial, struct span cases)
{
    return (struct timing){cases, trial->run.seconds, trial->run.ending == TIMED_OUT, 1};
}

static void show_part(struct timings *timings, enum part_role role, struct trial *part)
{
    timings->part_role = role;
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
        if (cases.count < failure->comparison.cases)
            timings->verdicts |= verdict_bit(&trial);
        if (cases.count == 1 && (timing.was_stopped || timings->part_role == PART_WHOLE ||
                                 timing.seconds > timings->part.run.seconds)) {
            timings->slowest_case = (uint32_t)cases.first + 1;
            show_part(timings, PART_SLOWEST_CASE, &trial);
        }
    }
    trial_free(&trial);
    return timing;
}

// How many times as many cases the next group can have, and still be expected to finish.
static size_t growth_after(struct timing group, double start_up, struct patience patience)
{
    size_t growth = MOST_GROWTH;
    while (growth > 1 && start_up + (double)growth * (group.seconds - start_up) >= patience.group)
        growth /= 2;
    return growth;
}

// Times the cases before the last, in groups that grow while they are quick. A group that is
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
        finished->runs++;
        if (finished->cases.count < slow_end)
            size = (slow_end - finished->cases.count + 1) / 2;
        else
            size *= growth_after(group, timings->smallest.seconds, patience);
    }
}

// Drops the cases and words that the part can lose and still be slow, and times what is left.
static void cut_down(const struct judge *judge, double seconds, struct patience patience,
                     enum part_role role, struct timings *timings)
{
    if (timings->part.run.seconds < patience.group)
        return;
    struct judge hurried = with_deadline(judge, seconds);
    struct shrunk shrunk = shrink(&hurried, &timings->part, patience.group);
    // Thousands of words that are slow in all are no slow words.
    bool is_of_use = role != PART_SLOW_WORDS || count_lines(&shrunk.trial.input) <= 40;
    if (is_of_use && !text_equal(&shrunk.trial.input, &timings->part.input) &&
        trial_run(judge, &shrunk.trial, patience.lone))
        show_part(timings, role, &shrunk.trial);
    trial_free(&shrunk.trial);
}

static double sum_of_parts(const struct timings *timings)
{
    return timings->finished.seconds + timings->last.seconds;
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
    timings->diagnosis.rerun = (struct rerun){again.run.ending != TIMED_OUT, again.verdict};
    if (timings->diagnosis.rerun.differs)
        show_part(timings, PART_WHOLE, &again);
    else if (sum_of_parts(timings) < quick_share * failure->time_limit)
        show_part(timings, PART_SLOW_TOGETHER, &again);
    trial_free(&again);
}

static unsigned observe(const struct timings *timings)
{
    if (timings->diagnosis.rerun.differs)
        return SLOW_ONCE | NOT_REPEATABLE;
    if (timings->part_role == PART_SLOW_TOGETHER)
        return SLOW_TOGETHER;
    if (timings->smallest.was_stopped)
        return SLOW | CASE_STOPPED | SMALLEST_STOPPED;
    return timings->next.was_stopped || timings->last.was_stopped ? SLOW | CASE_STOPPED : SLOW;
}

// Times the last case, then those before it, and then the whole again if they have all finished.
static void time_every_case(const struct judge *judge, const struct trial *failure,
                            struct timings *timings)
{
    uint32_t cases = failure->comparison.cases;
    double start_up = timings->smallest.seconds, margin = start_up_margin * start_up;
    double seconds = timing_seconds + at_most(extra_start_ups * start_up, most_extra_seconds);
    double end = runner_clock(judge->runner) - start_up + seconds + cutting_seconds;
    struct patience patience = {.group = at_most(group_seconds + margin, failure->time_limit),
                                .lone = lone_seconds + margin};
    struct judge hurried = with_deadline(judge, seconds - start_up);
    timings->last = time_cases(&hurried, failure, (struct span){cases - 1, 1}, patience, timings);
    time_earlier_cases(&hurried, failure, patience, timings);
    if (timings->finished.cases.count + timings->last.cases.count == cases &&
        !timings->last.was_stopped)
        run_whole_again(judge, failure, timings);

    if (timings->part_role == PART_SLOW_TOGETHER) {
        double sum = sum_of_parts(timings);
        patience = (struct patience){at_most(patience.group + sum, failure->time_limit),
                                     patience.lone + sum};
        cut_down(judge, seconds, patience, PART_SLOW_TOGETHER, timings);
    } else if (timings->part_role == PART_SLOWEST_CASE) {
        cut_down(judge, end - runner_clock(judge->runner), patience, PART_SLOW_WORDS, timings);
    }
}

struct timings time_apart(const struct judge *judge, const struct trial *failure)
{
    struct timings timings = {.part = trial_copy(failure)};
    time_smallest_input(judge, &timings);
    if (!timings.smallest.was_stopped && failure->comparison.cases)
        time_every_case(judge, failure, &timings);
    timings.diagnosis.observed = observe(&timings);
    return timings;
}
