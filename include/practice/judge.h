// Judging is a line of stages. Each takes the last one's value, and returns its own:
//
//     test      inputs             ->  the totals, and the first trial that failed
//     shrink    that trial         ->  a smaller trial that fails alike
//     diagnose  the smaller trial  ->  a mistake, or none
//
// A time-out goes to time_apart instead of the last two. investigate.c calls all but the first.
#ifndef PRACTICE_JUDGE_H
#define PRACTICE_JUDGE_H

#include "practice/trial.h"

enum { HUGE_TIME_FACTOR = 6 }; // right solutions need up to 20 s for a full gcpc2013 list

// ---- test.c ----

// Starts out as zeros.
struct results {
    uint64_t runs, cases, peak_kib;
    double slowest;
    bool needed_longer_limit; // of HUGE_TIME_FACTOR
    bool has_wrong_items;     // some run would fail even if space were ignored
    struct trial failure;     // its verdict is ACCEPTED if there is none
    struct trial with_errors; // the first run whose standard error names an error, or else has any
};

// How a user's file, as it is saved, compares with the clean form that the verdict is on.
struct file_result {
    enum verdict verdict;
    double seconds;
    uint64_t peak_kib;
    struct audit audit;   // made only if the file is not clean, or fails
    bool is_run_as_saved; // it is not clean, and its clean form did not time out
    enum verdict as_saved;
};

// Both add to `results`. The first tries the sample, and then generated inputs.
bool test_on_suite(const struct judge *judge, struct results *results);
bool test_on_file(const struct judge *judge, struct reader *file, struct results *results,
                  struct file_result *result);

void results_free(struct results *results);

// ---- shrink.c ----

struct shrunk {
    struct trial trial;
    bool is_smallest;        // no edit helps; otherwise time ran out
    unsigned other_verdicts; // a bit for each that was seen on the way
};

// Each candidate may run for `patience` seconds. If the original took that long, it is cut down to
// an input that still does.
struct shrunk shrink(const struct judge *judge, const struct trial *failure, double patience);

// ---- diagnose.c ----

// What came of running the same input again.
struct rerun {
    bool differs;
    enum verdict verdict; // if so; it may be the same one, for another output
};

struct diagnosis {
    struct rerun rerun;
    const struct mistake *mistake;
    bool ignores_input; // so the case's explanation is beside the point
};

#define CAUSES_TOGETHER                                                                            \
    "The usual causes are state that is not reset, a memo key that two states share, and an item that is read only once, or only in part."

struct diagnosis diagnose(const struct judge *judge, const struct trial *original,
                          const struct trial *smallest);

// ---- slowness.c ----

struct timing {
    struct span cases; // empty if it was not timed
    double seconds;
    bool was_stopped;
};

enum part_kind {
    PART_WHOLE,
    PART_SMALLEST_INPUT, // which was stopped too
    PART_SLOWEST_CASE,   // of those that ran alone
    PART_SLOW_WORDS,     // of that case
    PART_SLOW_TOGETHER,  // the cases finish apart, and the whole timed out again
};

struct timings {
    struct timing smallest;       // the smallest legal input
    struct timing finished, next; // the first cases in all, and the next one if that was stopped
    struct timing last, whole;    // the last case, and the whole input again
    struct rerun rerun;
    unsigned verdicts; // a bit for each that was seen

    struct trial part; // to show in place of the input
    enum part_kind part_kind;
    uint32_t slowest_case;
};

struct timings time_apart(const struct judge *judge, const struct trial *failure);

// ---- investigate.c ----

// What the stages after the first have found. Those that did not run are zeros.
struct findings {
    struct shrunk shrunk; // for a time-out, the trial as it was
    struct diagnosis diagnosis;
    struct timings timings;
    uint32_t wrong_case; // that a run had answered wrongly before it was stopped
};

struct findings investigate(const struct judge *judge, const struct results *results);
void findings_free(struct findings *findings);

#endif
