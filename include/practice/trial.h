// One run of the solution on one input, and the verdict on it.
#ifndef PRACTICE_TRIAL_H
#define PRACTICE_TRIAL_H

#include "cli/job.h"
#include "practice/compare.h"
#include "practice/process.h"

// What lasts for the whole of --judge.
struct judging {
    struct job *job;
    const struct problem *problem;
    uint64_t runs, cases;
    double slowest;
    // A bit for each mistake_variant: no answer so far has told against it; one has told for it.
    uint32_t suspects, confirmed;
};

struct trial {
    struct text input;
    struct run run;
    struct comparison comparison;
    enum verdict verdict;
};

void trial_init(struct trial *trial, struct error *error);
void trial_free(struct trial *trial);

// Runs the solution on trial->input. `activity` is for the progress line.
bool trial_run(struct judging *judging, struct trial *trial, double time_limit,
               const char *activity);

// Opens readers on the trial's input and on the solution's output.
void trial_readers(const struct trial *trial, struct reader *input, struct reader *output);

#endif
