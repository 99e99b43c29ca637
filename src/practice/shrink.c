// Makes a failing input smaller, one edit at a time, for as long as it fails in the same way.
#include "practice/shrink.h"

struct shrinker {
    const struct trial_settings *settings;
    double timeout;
    struct trial best, candidate;
    unsigned broken_rules; // a bit for each rule that the best input breaks
    unsigned verdicts;     // a bit for each verdict that was seen
    bool improved;         // whether this round of edits has found a better input
};

enum attempt {
    NO_MORE, // there is no such edit, or no time is left
    NO_BETTER,
    BETTER,
};

static bool fails_alike(const struct shrinker *shrinker)
{
    const struct trial *best = &shrinker->best;
    const struct trial *candidate = &shrinker->candidate;
    if (best->verdict == PRESENTATION_ERROR && is_worse(best, candidate))
        return false;
    // On generated inputs, a worse fault that turns up takes the place of wrong white space.
    if (best->verdict == PRESENTATION_ERROR && !is_on_files(shrinker->settings))
        return candidate->run.ending != TIMED_OUT;
    if (candidate->verdict != best->verdict || candidate->run.ending != best->run.ending)
        return false;
    return best->verdict != RUNTIME_ERROR || candidate->run.code == best->run.code;
}

// Makes the edit to the best input, and keeps the result if it is no less legal and fails alike.
static enum attempt try_edit(struct shrinker *shrinker, struct edit edit)
{
    const struct trial_settings *settings = shrinker->settings;
    struct trial *best = &shrinker->best;
    struct trial *candidate = &shrinker->candidate;
    edit.drop_disputed = true;
    if (seconds_left(settings) <= 0 || !trial_edit(settings, candidate, best, edit))
        return NO_MORE;
    if (text_equal(&candidate->input, &best->input))
        return NO_BETTER;
    unsigned broken_rules = rules_broken_by(settings, candidate);
    if (broken_rules & ~shrinker->broken_rules)
        return NO_BETTER;

    if (!trial_run(settings, candidate, shrinker->timeout))
        return NO_MORE;
    shrinker->verdicts |= verdict_bit(candidate);
    if (!candidate->comparison.cases || !fails_alike(shrinker))
        return NO_BETTER;
    trial_swap(best, candidate);
    shrinker->broken_rules = broken_rules;
    shrinker->improved = true;
    return BETTER;
}

static uint32_t cases_left(const struct shrinker *shrinker)
{
    return shrinker->best.comparison.cases;
}

// Most failures need only the case where the output first goes wrong. So that case is tried alone
// before anything else: in its simplest form, and then as it is. A time-out skips the simplest
// form, which is seldom slow: a solution that starts slowly leaves time for only a few runs.
static void try_wrong_case_first(struct shrinker *shrinker)
{
    const struct difference *first = &shrinker->best.comparison.first;
    uint32_t number = first->number ? first->number : 1;
    struct edit as_it_is = {.kept = only_case(number)};
    struct edit simplest = {.kept = as_it_is.kept, .simplified = number};
    bool is_time_out = shrinker->best.verdict == TIME_LIMIT_EXCEEDED;
    if (is_time_out || try_edit(shrinker, simplest) != BETTER)
        try_edit(shrinker, as_it_is);
}

// After a cut has removed some cases, later cases move into their place, so the
// same cut is tried again.
static void drop_cases(struct shrinker *shrinker)
{
    size_t cut = 0;
    while (cut < count_cuts(cases_left(shrinker))) {
        struct span dropped = nth_cut(cases_left(shrinker), cut);
        enum attempt attempt = try_edit(shrinker, (struct edit){.dropped = dropped});
        if (attempt == NO_MORE)
            return;
        if (attempt == NO_BETTER)
            cut++;
    }
}

// Tries each step in turn. A step that works is tried again, on what it has left.
static void simplify_case(struct shrinker *shrinker, uint32_t number)
{
    struct edit edit = {.simplified = number};
    for (;;) {
        enum attempt attempt = try_edit(shrinker, edit);
        if (attempt == NO_MORE)
            return;
        if (attempt == NO_BETTER)
            edit.step++;
    }
}

struct shrunk shrink(const struct trial_settings *settings, const struct trial *failure,
                     double timeout)
{
    struct shrinker shrinker = {.settings = settings,
                                .timeout = timeout,
                                .best = trial_copy(failure),
                                .broken_rules = rules_broken_by(settings, failure)};
    try_wrong_case_first(&shrinker);
    do {
        shrinker.improved = false;
        if (cases_left(&shrinker) > 1)
            try_edit(&shrinker, (struct edit){.simplified = EVERY_CASE});
        drop_cases(&shrinker);
        if (cases_left(&shrinker) == 2) // two cases may fail only while they are alike
            simplify_case(&shrinker, EVERY_CASE);
        for (uint32_t number = 1; number <= cases_left(&shrinker); number++)
            simplify_case(&shrinker, number);
    } while (shrinker.improved);
    trial_free(&shrinker.candidate);
    return (struct shrunk){.trial = shrinker.best,
                           .is_smallest = seconds_left(settings) > 0,
                           .other_verdicts = shrinker.verdicts};
}
