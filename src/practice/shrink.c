// Makes a failing input smaller, one edit at a time, for as long as it fails in the same way.
#include "practice/judge.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/terminal.h"

struct shrinker {
    struct judging *judging;
    struct findings *findings;
    struct trial *best, candidate;
    bool must_be_legal;
    double patience; // seconds for one candidate
    double deadline;
    bool improved, out_of_time;
    struct text *history; // for a time-out, the inputs that were kept, from large to small
    size_t history_length, history_capacity;
};

enum attempt { NO_SUCH_EDIT, NO_BETTER, BETTER };

static bool is_legal(const struct problem *problem, const struct text *input)
{
    struct error breach = {0};
    struct reader reader;
    reader_from_memory(&reader, input->bytes, input->length, &breach);
    return audit_input(problem, &reader, &(struct audit){.is_strict = true});
}

static bool is_better(const struct shrinker *shrinker)
{
    const struct trial *best = shrinker->best, *candidate = &shrinker->candidate;
    const struct outcome *was = &best->run.outcome, *is = &candidate->run.outcome;
    if (!candidate->comparison.cases)
        return false;
    // A real fault that turns up on the way is worth more than wrong white space.
    if (best->verdict == PRESENTATION_ERROR && !shrinker->judging->has_files)
        return candidate->verdict != ACCEPTED && is->ending != TIMED_OUT;
    return candidate->verdict == best->verdict && is->ending == was->ending &&
           (best->verdict != RUNTIME_ERROR || is->code == was->code);
}

static void remember(struct shrinker *shrinker, const struct text *input)
{
    shrinker->history = grow(shrinker->history, &shrinker->history_capacity,
                             shrinker->history_length + 1, sizeof *shrinker->history);
    struct text *copy = &shrinker->history[shrinker->history_length++];
    *copy = (struct text){0};
    text_append(copy, input);
}

static enum attempt try_edit(struct shrinker *shrinker, struct edit edit)
{
    struct judging *judging = shrinker->judging;
    struct trial *best = shrinker->best, *candidate = &shrinker->candidate;
    bool is_time_out = best->run.outcome.ending == TIMED_OUT;
    double left = shrinker->deadline - seconds_now();
    shrinker->out_of_time |=
        left <= (is_time_out ? shrinker->patience : 0) || failed(judging->error);
    edit.drop_disputed = true;
    if (shrinker->out_of_time || !trial_edit(judging, candidate, best, edit))
        return NO_SUCH_EDIT;
    if (text_equal(&candidate->input, &best->input) ||
        (shrinker->must_be_legal && !is_legal(judging->problem, &candidate->input)))
        return NO_BETTER;

    if (!trial_run(judging, candidate, at_most(shrinker->patience, left)))
        return NO_SUCH_EDIT;
    if (candidate->verdict != TIME_LIMIT_EXCEEDED)
        rule_out_mistakes(judging, &shrinker->findings->suspects, candidate);
    if (!is_better(shrinker))
        return NO_BETTER;
    trial_swap(best, candidate);
    if (best->verdict == TIME_LIMIT_EXCEEDED)
        remember(shrinker, &best->input);
    shrinker->improved = true;
    return BETTER;
}

static uint32_t cases_left(const struct shrinker *shrinker)
{
    return shrinker->best->comparison.cases;
}

// Most failures need only the case where the output first goes wrong. The boldest try comes first,
// since a solution that hangs leaves time for little else.
static void try_suspect_alone(struct shrinker *shrinker)
{
    const struct difference *first = &shrinker->best->comparison.first;
    uint32_t suspect = first->exists && first->number ? first->number : 1;
    if (try_edit(shrinker, (struct edit){.only = suspect, .simplified = suspect}) != BETTER)
        try_edit(shrinker, (struct edit){.only = suspect});
}

// After an edit that helps, the same number names a new one, so it is tried again.
static void drop_cases(struct shrinker *shrinker)
{
    for (size_t cut = 0; cut < count_cuts(cases_left(shrinker)) && !shrinker->out_of_time;) {
        struct edit edit = {.dropped = nth_cut(cases_left(shrinker), cut)};
        cut += try_edit(shrinker, edit) != BETTER;
    }
}

static void simplify(struct shrinker *shrinker, uint32_t number)
{
    enum attempt attempt = NO_BETTER;
    for (size_t step = 0; attempt != NO_SUCH_EDIT; step += attempt != BETTER)
        attempt = try_edit(shrinker, (struct edit){.simplified = number, .step = step});
}

// Tries edits until none helps. Returns false if time ran out first.
static bool try_every_edit(struct shrinker *shrinker)
{
    shrinker->out_of_time = false;
    try_suspect_alone(shrinker);
    do {
        shrinker->improved = false;
        if (cases_left(shrinker) > 1)
            try_edit(shrinker, (struct edit){.simplified = EVERY_CASE});
        drop_cases(shrinker);
        for (uint32_t number = 1; number <= cases_left(shrinker) && !shrinker->out_of_time;
             number++)
            simplify(shrinker, number);
    } while (shrinker->improved);
    return !shrinker->out_of_time;
}

// Goes back through the history, and returns the length of it up to the smallest input that really
// lasts `seconds`, which becomes the failure. Each that finishes raises the patience.
static size_t confirm(struct shrinker *shrinker, double seconds)
{
    struct trial *candidate = &shrinker->candidate;
    for (size_t length = shrinker->history_length; length > 0; length--) {
        const struct text *input = &shrinker->history[length - 1];
        candidate->input.length = 0;
        text_append(&candidate->input, input);
        if (shrinker->findings->deadline - seconds_now() < seconds ||
            !trial_run(shrinker->judging, candidate, seconds))
            break;
        if (candidate->verdict == TIME_LIMIT_EXCEEDED) {
            trial_swap(&shrinker->findings->failure, candidate);
            return length;
        }
        if (2 * candidate->run.seconds > shrinker->patience)
            shrinker->patience = at_most(2 * candidate->run.seconds, seconds);
    }
    return 0;
}

// There is time for only one run that lasts to the limit. So candidates get a fraction of a second,
// and the result is then confirmed with the whole limit, and a margin so that it will fail again.
static bool shrink_time_out(struct shrinker *shrinker)
{
    const double margin = 1.2, least_patience = 0.05, searching_share = 0.6;
    const struct trial *failure = &shrinker->findings->failure;
    double seconds = failure->time_limit * margin;
    shrinker->patience = at_most(least_patience + 2 * shrinker->judging->quickest, seconds);

    bool is_smallest = false;
    while (!is_smallest && !failed(shrinker->judging->error)) {
        double spare = (shrinker->findings->deadline - seconds_now() - seconds) * searching_share;
        if (spare < 2 * shrinker->patience)
            return false;
        struct trial guess = {.time_limit = failure->time_limit,
                              .run.outcome = failure->run.outcome,
                              .comparison.cases = failure->comparison.cases,
                              .verdict = TIME_LIMIT_EXCEEDED};
        text_append(&guess.input, &failure->input);
        shrinker->best = &guess;
        shrinker->deadline = seconds_now() + spare;
        is_smallest = try_every_edit(shrinker);
        is_smallest &= confirm(shrinker, seconds) == shrinker->history_length;
        shrinker->best = NULL;
        trial_free(&guess);
        while (shrinker->history_length > 0)
            text_free(&shrinker->history[--shrinker->history_length]);
    }
    return is_smallest;
}

void shrink(struct judging *judging, struct findings *findings)
{
    struct trial *failure = &findings->failure;
    struct shrinker shrinker = {
        .judging = judging,
        .findings = findings,
        .best = failure,
        .must_be_legal = is_legal(judging->problem, &failure->input),
        // A candidate that takes far longer than the original has gone wrong in another way.
        .patience = at_most(1 + 4 * failure->run.seconds, failure->time_limit),
        .deadline = findings->deadline,
    };
    findings->is_smallest = failure->verdict == TIME_LIMIT_EXCEEDED ? shrink_time_out(&shrinker)
                                                                    : try_every_edit(&shrinker);
    trial_free(&shrinker.candidate);
    free(shrinker.history);
}
