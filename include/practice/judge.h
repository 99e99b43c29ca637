// Judging is a line of stages. Each takes the last one's value, and returns its own:
//
//     test      inputs             ->  the totals, and the first trial that failed
//     shrink    that trial         ->  a smaller trial that fails alike
//     diagnose  the smaller trial  ->  what it was seen to do, and any known mistake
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
    bool needed_longer_limit; // whether a run passed only thanks to HUGE_TIME_FACTOR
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
    unsigned other_verdicts; // a bit for each verdict that was seen on the way
};

// Each candidate may run for `patience` seconds. If the original took that long, it is cut down to
// an input that still does.
struct shrunk shrink(const struct judge *judge, const struct trial *failure, double patience);

// ---- diagnose.c ----

// What came of running the same input again.
struct rerun {
    bool differs;
    enum verdict verdict; // the second run's; it may be the same one, for another output
};

// What a failing solution was seen to do. Several may hold at once.
enum observation {
    SLOW = 1 << 0,             // any time-out but the two below
    SLOW_TOGETHER = 1 << 1,    // the cases are quick apart
    SLOW_ONCE = 1 << 2,        // the input finished when it was run again
    CASE_STOPPED = 1 << 3,     // one case was stopped when it ran alone
    SMALLEST_STOPPED = 1 << 4, // the smallest legal input was stopped
    FAIL_TOGETHER = 1 << 5,    // each case passes alone
    NOT_REPEATABLE = 1 << 6,
    NO_OUTPUT = 1 << 7,   // no run printed anything, however it ended
    SAME_OUTPUT = 1 << 8, // every input got the same output
    OTHER_TEXT = 1 << 9,  // the right answers stand among other text
};

struct diagnosis {
    struct rerun rerun;
    const struct mistake *mistake; // NULL unless the answers match a known one exactly
    unsigned observed;             // a set of observations
};

struct diagnosis diagnose(const struct judge *judge, const struct trial *original,
                          const struct trial *smallest);

// ---- slowness.c ----

struct timing {
    struct span cases; // empty if it was not timed
    double seconds;
    bool was_stopped;
    uint32_t runs; // how many runs the seconds are the sum of
};

enum part_role {
    PART_WHOLE,
    PART_SMALLEST_INPUT, // the smallest legal input, which was stopped too
    PART_SLOWEST_CASE,   // the slowest case that ran alone
    PART_SLOW_WORDS,     // that case, cut down to its slow words
    PART_SLOW_TOGETHER,  // the cases finish apart, and the whole timed out again
};

struct timings {
    struct timing smallest;       // the smallest legal input
    struct timing finished, next; // the first cases in all, and the next one if that was stopped
    struct timing last, whole;    // the last case, and the whole input again
    struct diagnosis diagnosis;
    unsigned verdicts; // a bit for each verdict that another input got

    struct trial part; // what the report shows in place of the input
    enum part_role part_role;
    uint32_t slowest_case;
};

struct timings time_apart(const struct judge *judge, const struct trial *failure);

// ---- investigate.c ----

// What the stages after the first have found. Those that did not run are zeros.
struct findings {
    struct shrunk shrunk; // for a time-out, the trial as it was
    struct diagnosis diagnosis;
    struct timings timings;
    uint32_t wrong_case; // a case that a stopped run had answered wrongly, or 0
};

struct findings investigate(const struct judge *judge, const struct results *results);
void findings_free(struct findings *findings);

#endif
