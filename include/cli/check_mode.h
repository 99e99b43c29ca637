// --check: compares outputs with the right answers.
#ifndef CLI_CHECK_MODE_H
#define CLI_CHECK_MODE_H

#include "cli/job.h"

void run_check(struct job *job, const struct problem *problem);

#endif
