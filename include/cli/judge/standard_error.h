// Shows a solution's standard error in a report.
#ifndef CLI_JUDGE_STANDARD_ERROR_H
#define CLI_JUDGE_STANDARD_ERROR_H

#include "process/runner.h"

enum kept_part { KEEP_START, KEEP_END };

// Shows a run's standard error, if it has any. Of a long one, it shows only that part.
void put_standard_error(struct text *out, const char *title, const struct run *run,
                        enum kept_part part);

#endif
