// The report of --judge on a solution that is accepted.
#ifndef CLI_JUDGE_ACCEPTANCE_H
#define CLI_JUDGE_ACCEPTANCE_H

#include "cli/judge/judging.h"

// The caller adds the command that repeats the run.
void report_acceptance(struct text *out, const struct judging *judging);

#endif
