// Judging is a line of stages. Each takes the last one's value, and returns its own:
//
//     test      inputs             ->  the totals, and the first trial that failed
//     shrink    that trial         ->  a smaller trial that fails alike
//     diagnose  the smaller trial  ->  a mistake, or none
//
// A time-out goes to find_slow_part instead of the last two.
#ifndef PRACTICE_JUDGE_H
#define PRACTICE_JUDGE_H

#include "practice/trial.h"

enum { HUGE_TIME_FACTOR = 6 }; // right solutions need up to 20 s for a full gcpc2013 list

// Starts out as zeros.
struct results {
    uint64_t runs, cases, peak_kib;
    double slowest, quickest; // the second is of the runs that finished, or 0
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

struct shrunk {
    struct trial trial;
    bool is_smallest;        // no edit helps; otherwise time ran out
    unsigned other_verdicts; // a bit for each that was seen on the way
};

// Each candidate may run for `patience` seconds, until runner_clock passes the deadline.
struct shrunk shrink(const struct judge *judge, const struct trial *failure, double patience,
                     double deadline);

struct diagnosis {
    bool is_unrepeatable;
    enum verdict second_verdict; // if so; it may be the same one, for another output
    const struct mistake *mistake;
    bool ignores_input; // so the case's explanation is beside the point
};

struct diagnosis diagnose(const struct judge *judge, const struct trial *original,
                          const struct trial *smallest);

enum slow_cause {
    SLOW_UNKNOWN, // time ran out before that was clear
    SLOW_ALONE,
    SLOW_BY_NUMBER, // the cases are quick, and their times add up
    SLOW_TOGETHER,  // they are quick, and their times do not add up to the run's
};

struct slowness {
    enum slow_cause cause;
    uint32_t quick_cases; // the first ones, which were seen to finish, alone or in small groups
    double quick_seconds; // that they took in all
    double slow_seconds;  // for which the next case ran without finishing, if it is slow alone
    struct trial part;    // the slow part of the input, timed; or else the whole
};

// `start_up` is the time of a quick run, or 0 if that is not known.
struct slowness find_slow_part(const struct judge *judge, const struct trial *failure,
                               double start_up, double deadline);

// What the stages after the first have found. Those that did not run are zeros.
struct findings {
    struct shrunk shrunk; // for a time-out, the trial as it was
    struct diagnosis diagnosis;
    struct slowness slowness;
    uint32_t wrong_case; // that a run had answered wrongly before it was stopped
};

struct findings investigate(const struct judge *judge, const struct results *results);
void findings_free(struct findings *findings);

#endif
