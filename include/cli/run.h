// The modes, each written once for every problem.
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/job.h"

// Runs the mode that the command line chose.
void run_mode(struct job *job, const struct problem *problem);

#endif
