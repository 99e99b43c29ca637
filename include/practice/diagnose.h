// Names a solution's mistake, but only when its answers leave no doubt.
#ifndef PRACTICE_DIAGNOSE_H
#define PRACTICE_DIAGNOSE_H

#include "practice/trial.h"

// Makes every misreading a suspect, if the failure is of a kind that one could cause.
void open_inquiry(struct court *court, const struct trial *failure);

// Clears the suspects that would not have given the trial's output.
void weigh_evidence(struct court *court, const struct trial *trial);

// Runs a whole suite against the suspects. Returns the one mistake that remains, or NULL.
const struct mistake *diagnose(struct court *court);

#endif
