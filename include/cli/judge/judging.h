// The state that the parts of --judge share.
#ifndef CLI_JUDGE_JUDGING_H
#define CLI_JUDGE_JUDGING_H

#include "cli/sets.h"
#include "practice/test.h"

// What one use of --judge has found so far.
struct judging {
    const struct job *job;
    struct trial_settings settings;
    struct file_set set; // empty if the inputs are generated
    struct test_totals totals;
    struct file_result file; // the first file that failed, or else the latest
};

#endif
