// The report of --judge on a solution that fails.
#ifndef CLI_JUDGE_FAILURE_H
#define CLI_JUDGE_FAILURE_H

#include "cli/judge/judging.h"
#include "cli/report.h"
#include "practice/investigate.h"

// The caller adds the command that repeats the run.
struct report report_failure(const struct judging *judging, const struct findings *findings);

#endif
