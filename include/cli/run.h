// The main job of both programs.
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/job.h"

// Answers the problem's input, or runs the practice mode that the command line chose.
void run_problem(struct job *job, const struct problem *problem);

#endif
