// The practice modes, each written once for every problem.
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "cli/job.h"

void run_practice_mode(struct job *job, const struct problem *problem);

#endif
