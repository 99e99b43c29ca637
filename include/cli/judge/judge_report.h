// The two reports of --judge: on a solution that is accepted, and on one that fails.
#ifndef CLI_JUDGE_JUDGE_REPORT_H
#define CLI_JUDGE_JUDGE_REPORT_H

#include "cli/judge/judging.h"
#include "cli/report.h"
#include "practice/investigate.h"

// The caller of either report adds the command that repeats the run.
void report_acceptance(struct text *out, const struct judging *judging);
struct report report_failure(const struct judging *judging, const struct findings *findings);

#endif
