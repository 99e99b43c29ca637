// --judge: looks for an input that a solution fails on, shrinks it, and names the mistake.
#ifndef PRACTICE_JUDGE_H
#define PRACTICE_JUDGE_H

#include "cli/job.h"

void run_judge(struct job *job, const struct problem *problem);

#endif
