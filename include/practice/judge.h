// --judge: looks for an input that a solution fails on, shrinks it, names the mistake and reports.
#ifndef PRACTICE_JUDGE_H
#define PRACTICE_JUDGE_H

#include "practice/compare.h"
#include "practice/inputs.h"
#include "process/process.h"

struct judge_settings {
    char **command;
    double time_limit;
    uint64_t memory_limit; // in MiB, or 0 for none
    bool ignore_space;
    uint64_t seed;
    bool has_kind;
    enum kind kind;
    const char *save;
};

// What lasts for the whole of --judge.
struct judging {
    const struct problem *problem;
    const struct judge_settings *settings;
    struct error *error;
    struct launcher launcher;
    const char *activity; // for the progress line
    bool has_files;       // rather than generated inputs
    bool saves_over_input;
    bool cannot_run; // the solution, on any input

    uint64_t runs, cases;
    double slowest, quickest; // of the runs that finished
    long peak_kib;
    unsigned verdicts_seen; // a bit for each
};

// One run of the solution on one input, and the verdict on it. Starts out as zeros.
struct trial {
    struct text input;
    double time_limit; // the one that this input is held to
    struct run run;
    struct comparison comparison;
    enum verdict verdict;
};

// How a user's file differs from its clean form, and what the solution makes of it as it is.
struct as_saved {
    char difference[128]; // empty if there is none
    enum verdict verdict;
    bool was_cut_short; // the run had less than the time limit, so there is no verdict
};

// The mistakes that could still account for all that a solution has printed.
struct suspects {
    uint32_t variants;  // a bit for each of the problem's own
    uint32_t confirmed; // and for each that has matched a wrong answer
    bool no_output, other_text;
};

// All that is learnt about a failure. Starts out as zeros.
struct findings {
    struct trial failure;
    struct as_saved as_saved;
    struct suspects suspects;
    double deadline; // for shrinking

    uint32_t wrong_before_end; // a case that a killed run had answered wrongly, before shrinking
    bool is_smallest, is_unrepeatable, is_disputed;
    enum verdict second_verdict; // if it is unrepeatable
    const struct mistake *mistake;
    struct line other_text; // among the right answers, if that is the mistake

    bool is_saved;
    struct text kept_as; // the new name, as a string, of an input that was in the way of --save
};

// judge.c. After start_judging, stop_judging comes last, whatever it returned.
bool start_judging(struct judging *judging, const struct problem *problem,
                   const struct judge_settings *settings, struct error *error);
void stop_judging(struct judging *judging);

// A bit for each kind of generated input that the suite holds.
unsigned kinds_to_try(const struct judging *judging);

// Each leaves its first failure in `findings`, or else a trial that was accepted.
bool test_on_suite(struct judging *judging, struct findings *findings);
bool test_on_file(struct judging *judging, struct reader *file, struct findings *findings);

// Shrinks the failure, names its mistake, and saves it. Returns whether there is a report to make.
bool investigate(struct judging *judging, struct findings *findings);

void findings_free(struct findings *findings);

// trial.c
enum { HUGE_TIME_FACTOR = 6 }; // right solutions need up to 15 s for a full gcpc2013 list

static inline double at_most(double seconds, double most)
{
    return seconds < most ? seconds : most;
}

double time_limit_for(const struct judging *judging, const struct text *input);

// Runs the solution on trial->input for at most `seconds`, which may be short of the time limit.
bool trial_run(struct judging *judging, struct trial *trial, double seconds);

// Gives `trial` the input of another after an edit, and its time limit. Fails as `rewrite` does.
bool trial_edit(const struct judging *judging, struct trial *trial, const struct trial *original,
                struct edit edit);

void trial_readers(const struct trial *trial, struct reader *input, struct reader *output,
                   struct error *error);
void trial_swap(struct trial *a, struct trial *b);
void trial_free(struct trial *trial);

// Whether the run printed a wrong line, rather than only too few.
bool has_wrong_line(const struct trial *trial);

// shrink.c. Replaces the failure with the smallest found that fails alike.
void shrink(struct judging *judging, struct findings *findings);

// diagnose.c. A wrong answer makes every mistake a suspect, and each further run rules some out.
void list_suspected_mistakes(struct judging *judging, struct findings *findings);
void rule_out_mistakes(struct judging *judging, struct suspects *suspects,
                       const struct trial *trial);
void diagnose(struct judging *judging, struct findings *findings);

// save.c
void note_input(struct judging *judging, const char *path);
void save_failure(struct judging *judging, struct findings *findings);

#endif
