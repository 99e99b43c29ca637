// A trial is one run of a solution on one input, with its verdict: all the evidence for a report.
#ifndef PRACTICE_TRIAL_H
#define PRACTICE_TRIAL_H

#include <float.h>

#include "base/bits.h"
#include "practice/compare.h"
#include "practice/edit.h"
#include "practice/practice.h"
#include "process/runner.h"

// The settings under which a solution is judged. Any trouble in running the solution is recorded in
// `error`, and ends all further trials.
struct trial_settings {
    const struct problem *problem;
    struct runner *runner;
    struct error *error;
    double time_limit, long_time_limit; // see needs_long_limit in practice.h
    uint64_t memory_limit;              // in MiB, or 0 for none
    bool ignore_space;
    uint64_t seed;
    unsigned kinds;  // a bit for each kind of generated input to try; none for files
    double deadline; // the time on runner_clock past which no trial goes on
};

static inline bool is_on_files(const struct trial_settings *settings)
{
    return settings->kinds == 0;
}

static inline bool tries_worst_inputs(const struct trial_settings *settings)
{
    return has_bit(settings->kinds, KIND_WORST);
}

#define NO_DEADLINE DBL_MAX

// Returns a copy of the settings whose deadline is at most `seconds` from now.
struct trial_settings with_deadline(const struct trial_settings *settings, double seconds);

static inline double seconds_left(const struct trial_settings *settings)
{
    return settings->deadline - runner_clock(settings->runner);
}

// Starts out as zeros.
struct trial {
    struct text input;
    double time_limit; // in seconds, for this input
    struct run run;
    struct comparison comparison;
    enum verdict verdict; // which, unlike the comparison's, forgives what the real judge does
};

// The time limit for an input, which must be readable.
double time_limit_for(const struct trial_settings *settings, const struct text *input);

#define WHOLE_LIMIT DBL_MAX // as the `seconds` of trial_run, leaves only the input's time limit

// Runs the solution on trial->input for at most `seconds`, and never past that input's time limit.
// Returns false on an error, or if the deadline stopped the run first.
bool trial_run(const struct trial_settings *settings, struct trial *trial, double seconds);

// Sets the trial's input to an edited copy of the original's. Returns false where `rewrite` does.
bool trial_edit(const struct trial_settings *settings, struct trial *trial,
                const struct trial *original, struct edit edit);

struct trial trial_copy(const struct trial *original);
void trial_swap(struct trial *a, struct trial *b);
void trial_free(struct trial *trial);

// The trial's verdict as one bit, for a set of verdicts. A run that was stopped before its time
// limit has no verdict, and gives 0.
unsigned verdict_bit(const struct trial *trial);

// Whether the trial's verdict is more severe than the other's. Of two presentation errors, the
// worse is the one that fewer real judges forgive.
bool is_worse(const struct trial *trial, const struct trial *other);

// Whether the run printed a whole line that is wrong. Part of a line shows nothing, since a killed
// program may stop anywhere.
bool has_wrong_line(const struct trial *trial);

// Whether the run printed every right answer and no other item, however it ended.
static inline bool has_every_answer(const struct trial *trial)
{
    return trial->comparison.verdict <= PRESENTATION_ERROR;
}

// A bit for each `enum rule` of the statement that the trial's input breaks.
unsigned rules_broken_by(const struct trial_settings *settings, const struct trial *trial);

#endif
