// Judging is a line of stages. Each stage takes the result of the one before, and returns its own:
//
//     test      inputs             ->  the totals, and the first trial that failed
//     shrink    that trial         ->  a smaller trial that fails alike
//     diagnose  the smaller trial  ->  what it was seen to do, and any known mistake
//
// investigate.c calls the last two.
#ifndef PRACTICE_STAGES_H
#define PRACTICE_STAGES_H

#include "practice/trial.h"

// ---- test.c ----

// Starts out as zeros.
// What the test stage has found, over all its runs.
struct results {
    uint64_t runs, cases, peak_kib;
    double slowest;
    unsigned verdicts;        // a bit for each verdict that was given
    bool has_wrong_items;     // some run would fail even if space were ignored
    struct trial failure;     // its verdict is ACCEPTED if there is none
    struct trial with_errors; // the first run that wrote to standard error
};

// How a user's file, as it is saved, compares with the clean form that the verdict is on.
struct file_result {
    enum verdict verdict;
    double seconds;
    uint64_t peak_kib;
    struct validation validation; // made only if the file is not clean, or fails
    bool is_run_as_saved;         // whether the file was also run as saved, since it is not clean
    enum verdict as_saved;
};

// test_on_suite tries the sample and then generated inputs, and test_on_file tries one file. Both
// add to `results`.
bool test_on_suite(const struct judge *judge, struct results *results);
bool test_on_file(const struct judge *judge, struct reader *file, struct results *results,
                  struct file_result *result);

void results_free(struct results *results);

// ---- shrink.c ----

struct shrunk {
    struct trial trial;
    bool is_smallest;        // whether no edit can shrink it further; if not, time ran out
    unsigned other_verdicts; // a bit for each verdict that was seen on the way

    // After a time-out, the smallest legal input is run first. If it finishes, `start_up` is how
    // long it took. If not, it is the `trial`.
    bool smallest_timed_out;
    double start_up;
};

// Each candidate may run for `timeout` seconds. So a time-out is shrunk to an input that is still
// running after that long.
struct shrunk shrink(const struct judge *judge, const struct trial *failure, double timeout);

// ---- diagnose.c ----

// What came of running the same input again.
struct rerun {
    bool differs;
    enum verdict verdict; // the second run's verdict, which may be the same for another output
};

// What a failing solution was seen to do.
enum observation {
    // Several of these may hold at once, except after a time-out.
    NO_OUTPUT = 1 << 0,   // no run printed anything, and the one that is shown did not say why
    SAME_OUTPUT = 1 << 1, // every input got the same output
    TOO_MUCH_OUTPUT = 1 << 2,
    OTHER_TEXT = 1 << 3,      // the right answers stand among other text
    BYTE_ORDER_MARK = 1 << 4, // the output starts with a byte order mark
    FAIL_TOGETHER = 1 << 5,   // each case passes alone, but together they fail
    NOT_REPEATABLE = 1 << 6,

    // A time-out has the first of these that holds, with FAIL_TOGETHER tried before SLOW.
    NO_END_AFTER_ANSWERS = 1 << 7, // it printed every right answer, and did not end
    SMALLEST_TIMED_OUT = 1 << 8,   // the smallest legal input did not finish
    SLOW_ONCE = 1 << 9,            // the time-out is NOT_REPEATABLE, which is then set too
    SLOW = 1 << 10,
};

struct diagnosis {
    // The run for a report to show. It is the shrunk trial, except after a time-out: that trial was
    // stopped early, so its input is then run again for longer.
    struct trial shown;
    struct rerun rerun;
    const struct mistake *mistake; // NULL unless the answers match a known one exactly
    unsigned observed;             // a set of observations
};

// The caller frees the trial that is shown.
struct diagnosis diagnose(const struct judge *judge, const struct trial *original,
                          const struct shrunk *shrunk);

// ---- investigate.c ----

// What the stages after the first have found.
struct findings {
    struct shrunk shrunk;
    struct diagnosis diagnosis;
    uint32_t wrong_case; // a case that was answered wrongly before a crash or a time-out, or 0
};

// Shrinks and diagnoses results->failure.
struct findings investigate(const struct judge *judge, const struct results *results);

void findings_free(struct findings *findings);

#endif
