// Makes a failing input smaller, one edit at a time, for as long as it fails in the same way.
#include "practice/judge.h"

#include "base/terminal.h"

static const double shrink_seconds = 10;

// A slow input is kept only if it is clearly too slow, or it might pass when it is tried again.
// Small edits would creep up to any bound, so they must clear a higher one than dropping lines.
static const double margin_for_fewer_lines = 1.5, margin_for_small_edit = 4;

struct shrinker {
    struct judging *judging;
    struct trial *best, candidate;
    bool must_be_legal;
    bool improved, out_of_time;
    double deadline;
};

enum outcome { NO_SUCH_EDIT, NO_BETTER, BETTER };

static bool is_legal(const struct problem *problem, const struct text *input)
{
    struct error breach = {0};
    struct reader reader;
    reader_from_memory(&reader, input->bytes, input->length, &breach);
    reader_be_strict(&reader);
    return read_through(problem, &reader);
}

static bool fail_alike(const struct trial *a, const struct trial *b)
{
    return a->verdict == b->verdict && a->run.ending == b->run.ending &&
           (a->verdict != RUNTIME_ERROR || a->run.code == b->run.code);
}

// Returns 0 if there is no time left for a run that would prove anything.
static double time_for_candidate(const struct shrinker *shrinker)
{
    double limit = shrinker->judging->settings->time_limit;
    double left = shrinker->deadline - seconds_now();
    bool has_fewer_lines =
        count_lines(&shrinker->candidate.input) < count_lines(&shrinker->best->input);
    if (shrinker->best->verdict == TIME_LIMIT_EXCEEDED)
        limit *= has_fewer_lines ? margin_for_fewer_lines : margin_for_small_edit;
    else if (limit > left)
        limit = left;
    return left > 0 && limit <= left ? limit : 0;
}

static enum outcome try_edit(struct shrinker *shrinker, struct edit edit)
{
    struct judging *judging = shrinker->judging;
    struct trial *best = shrinker->best, *candidate = &shrinker->candidate;
    struct reader reader;
    reader_from_memory(&reader, best->input.bytes, best->input.length, judging->error);
    edit.drop_disputed = true;
    shrinker->out_of_time |= seconds_now() > shrinker->deadline;
    if (shrinker->out_of_time || !rewrite(judging->problem, &reader, &edit, &candidate->input))
        return NO_SUCH_EDIT;
    if (text_equal(&candidate->input, &best->input) ||
        (shrinker->must_be_legal && !is_legal(judging->problem, &candidate->input)))
        return NO_BETTER;

    double time_limit = time_for_candidate(shrinker);
    shrinker->out_of_time = time_limit <= 0;
    if (shrinker->out_of_time || !trial_run(judging, candidate, time_limit, "shrinking"))
        return NO_SUCH_EDIT;
    if (candidate->verdict != TIME_LIMIT_EXCEEDED)
        rule_out_mistakes(judging, candidate);
    if (!candidate->comparison.cases || !fail_alike(candidate, best))
        return NO_BETTER;

    struct trial former = *best;
    *best = *candidate;
    *candidate = former;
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
    enum outcome outcome = NO_BETTER;
    for (size_t step = 0; outcome != NO_SUCH_EDIT; step += outcome != BETTER)
        outcome = try_edit(shrinker, (struct edit){.simplified = number, .step = step});
}

bool shrink(struct judging *judging, struct trial *failure)
{
    struct shrinker shrinker = {.judging = judging, .best = failure};
    shrinker.must_be_legal = is_legal(judging->problem, &failure->input);
    shrinker.deadline = seconds_now() + shrink_seconds;

    try_suspect_alone(&shrinker);
    do {
        shrinker.improved = false;
        if (cases_left(&shrinker) > 1)
            try_edit(&shrinker, (struct edit){.simplified = EVERY_CASE});
        drop_cases(&shrinker);
        for (uint32_t number = 1; number <= cases_left(&shrinker) && !shrinker.out_of_time;
             number++)
            simplify(&shrinker, number);
    } while (shrinker.improved);
    trial_free(&shrinker.candidate);
    return !shrinker.out_of_time;
}
