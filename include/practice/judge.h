// --judge: looks for an input that a solution fails on, shrinks it, names the mistake and reports.
#ifndef PRACTICE_JUDGE_H
#define PRACTICE_JUDGE_H

#include "practice/compare.h"
#include "practice/inputs.h"
#include "practice/process.h"

struct judge_settings {
    char **command;
    double time_limit;
    uint64_t seed;
    bool has_kind;
    enum kind kind;
    const char *save;
};

// Tests on `file`, or on generated inputs if that is NULL. Returns whether the solution passed.
bool judge(const struct problem *problem, const struct judge_settings *settings,
           struct reader *file, struct error *error);

// What lasts for the whole of --judge.
struct judging {
    const struct problem *problem;
    const struct judge_settings *settings;
    struct error *error;
    bool has_file;
    uint64_t runs, cases;
    double slowest;
    uint32_t suspects;  // a bit for each variant of a mistake that no answer has ruled out
    uint32_t confirmed; // and for each that has matched a wrong answer
};

// One run of the solution on one input, and the verdict on it. Starts out as zeros.
struct trial {
    struct text input;
    struct run run;
    struct comparison comparison;
    enum verdict verdict;
};

// Runs the solution on trial->input. `activity` is for the progress line.
bool trial_run(struct judging *judging, struct trial *trial, double time_limit,
               const char *activity);

// Opens readers on the trial's input and on the solution's output.
void trial_readers(const struct trial *trial, struct reader *input, struct reader *output,
                   struct error *error);

void trial_free(struct trial *trial);

// Replaces `failure` with the smallest found that fails alike. Returns false if time ran out first.
bool shrink(struct judging *judging, struct trial *failure);

// Makes every known mistake a suspect, if the failure is of a kind that one could cause.
void list_suspected_mistakes(struct judging *judging, const struct trial *failure);

// Drops the suspects that would not have given the trial's output.
void rule_out_mistakes(struct judging *judging, const struct trial *trial);

// Runs a whole suite against the suspects. Returns the one mistake that remains, or NULL.
const struct mistake *diagnose(struct judging *judging);

struct findings {
    const struct trial *failure;
    const struct mistake *mistake; // or NULL
    bool is_smallest, is_saved;
};

void report_check(const struct problem *problem, const struct comparison *comparison);
void report_acceptance(const struct judging *judging);
void report_failure(const struct judging *judging, const struct findings *findings);

#endif
