// The command that ends a report of --judge.
#ifndef CLI_JUDGE_REPEAT_H
#define CLI_JUDGE_REPEAT_H

#include "cli/judge/judging.h"

// Adds the command that repeats this run: the user's own, with --seed and, after a failure, --save.
// If the user's command needs neither flag added, this adds nothing.
void put_command(struct text *out, const struct judging *judging);

#endif
