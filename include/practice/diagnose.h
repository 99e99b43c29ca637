// Names a solution's mistake, but only when its answers leave no doubt.
#ifndef PRACTICE_DIAGNOSE_H
#define PRACTICE_DIAGNOSE_H

#include "practice/trial.h"

// Makes every mistake_variant a suspect, if the failure is of a kind that one could cause.
void list_suspected_mistakes(struct judging *judging, const struct trial *failure);

// Clears the suspects that would not have given the trial's output.
void rule_out_mistakes(struct judging *judging, const struct trial *trial);

// Runs a whole suite against the suspects. Returns the one mistake that remains, or NULL.
const struct mistake *diagnose(struct judging *judging);

#endif
