// A trial is one run of a solution on one input, with its verdict: all the evidence for a report.
#ifndef PRACTICE_TRIAL_H
#define PRACTICE_TRIAL_H

#include "practice/compare.h"
#include "practice/inputs.h"
#include "process/process.h"

// What a solution is held to. Trouble in running it goes to `error`, and ends all further trials.
struct judge {
    const struct problem *problem;
    struct runner *runner;
    struct error *error;
    double time_limit;
    uint64_t memory_limit; // in MiB, or 0 for none
    bool ignore_space;
    uint64_t seed;
    unsigned kinds; // a bit for each kind of generated input to try; none for files
};

// Starts out as zeros.
struct trial {
    struct text input;
    double time_limit; // the one that this input is held to
    struct run run;
    struct comparison comparison;
    enum verdict verdict;
};

// Runs the solution on trial->input for at most `seconds`, and no longer than its time limit.
bool trial_run(const struct judge *judge, struct trial *trial, double seconds);

// Gives `trial` the input of another after an edit, and its time limit. Fails as `rewrite` does.
bool trial_edit(const struct judge *judge, struct trial *trial, const struct trial *original,
                struct edit edit);

struct trial trial_copy(const struct trial *original);
void trial_swap(struct trial *a, struct trial *b);
void trial_free(struct trial *trial);

// Whether the run was stopped before its time limit, so that it has no true verdict.
bool was_cut_short(const struct trial *trial);

// Whether the run printed a whole line that is wrong. A killed program may stop anywhere.
bool has_wrong_line(const struct trial *trial);

// How an input that can be read breaks the statement. `name` is for the messages.
void audit_text(const struct problem *problem, const struct text *input, const char *name,
                struct audit *audit);

// The number of the first line that speaks of an error, an exception or a panic; or 0.
uint64_t first_error_line(const struct text *errors);

#endif
