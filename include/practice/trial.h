// A trial is one run of a solution on one input, with its verdict: all the evidence for a report.
#ifndef PRACTICE_TRIAL_H
#define PRACTICE_TRIAL_H

#include <float.h>

#include "practice/compare.h"
#include "practice/inputs.h"
#include "process/runner.h"

// What a solution is held to. Trouble in running it goes to `error`, and ends all further trials.
struct judge {
    const struct problem *problem;
    struct runner *runner;
    struct error *error;
    double time_limit, huge_time_limit; // the second is for an input of SCALE_HUGE
    uint64_t memory_limit;              // in MiB, or 0 for none
    bool ignore_space;
    uint64_t seed;
    unsigned kinds;  // a bit for each kind of generated input to try; none for files
    double deadline; // the time on runner_clock past which no trial goes on
};

#define NO_DEADLINE DBL_MAX

// The same judge, with at most that many seconds left.
struct judge with_deadline(const struct judge *judge, double seconds);

static inline double seconds_left(const struct judge *judge)
{
    return judge->deadline - runner_clock(judge->runner);
}

// Starts out as zeros.
struct trial {
    struct text input;
    double time_limit; // the limit that this input is held to
    struct run run;
    struct comparison comparison;
    enum verdict verdict;
};

// Runs the solution on trial->input for at most `seconds`, and no longer than its time limit.
// Returns false if that showed nothing: on an error, or if the deadline came first.
bool trial_run(const struct judge *judge, struct trial *trial, double seconds);

// Gives `trial` the input of another after an edit, and its time limit. Fails as `rewrite` does.
bool trial_edit(const struct judge *judge, struct trial *trial, const struct trial *original,
                struct edit edit);

struct trial trial_copy(const struct trial *original);
void trial_swap(struct trial *a, struct trial *b);
void trial_free(struct trial *trial);

// The verdict, for a set of them; or 0 if the run was stopped before its limit, and so has none.
unsigned verdict_bit(const struct trial *trial);

// Whether the verdict is graver or, between two presentation errors, is less widely forgiven.
bool is_worse(const struct trial *trial, const struct trial *other);

// Whether the run printed a whole line that is wrong. A killed program may stop anywhere.
bool has_wrong_line(const struct trial *trial);

// A bit for each `enum rule` of the statement that the trial's input breaks.
unsigned rules_broken_by(const struct judge *judge, const struct trial *trial);

// How an input that can be read breaks the statement. `name` is for the messages.
void validate_text(const struct problem *problem, const struct text *input, const char *name,
                   struct validation *validation);

#endif
