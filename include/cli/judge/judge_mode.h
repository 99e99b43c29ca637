// --judge: tests a solution, and reports on it.
#ifndef CLI_JUDGE_JUDGE_MODE_H
#define CLI_JUDGE_JUDGE_MODE_H

#include "cli/job.h"

void run_judge(struct job *job, const struct problem *problem);

#endif
