// The modes, each written once for every problem.
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "cli/job.h"

// ---- run.c ----

// Answers the problem's input, or runs the practice mode that the command line chose.
void run_problem(struct job *job, const struct problem *problem);

// ---- modes.c ----

void run_practice_mode(struct job *job, const struct problem *problem);

// ---- check_mode.c ----

void run_check(struct job *job, const struct problem *problem);

// ---- judge_mode.c ----

void run_judge(struct job *job, const struct problem *problem);

#endif
