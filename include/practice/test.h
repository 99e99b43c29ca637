// The first stage of judging: from inputs to their totals, and the first trial that failed.
#ifndef PRACTICE_TEST_H
#define PRACTICE_TEST_H

#include "practice/trial.h"

// What the test stage has found, over all its runs. Starts out as zeros.
struct test_totals {
    uint64_t runs, cases, peak_kib;
    double slowest;
    unsigned verdicts;       // a bit for each verdict that was given
    bool has_wrong_items;    // some run would fail even if space were ignored
    bool has_forgiven_space; // some run passed only because the real judge forgives its white space
    struct trial failure;    // its verdict is ACCEPTED if there is none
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
// add to `totals`.
bool test_on_suite(const struct trial_settings *settings, struct test_totals *totals);
bool test_on_file(const struct trial_settings *settings, struct reader *file,
                  struct test_totals *totals, struct file_result *result);

void test_totals_free(struct test_totals *totals);

#endif
