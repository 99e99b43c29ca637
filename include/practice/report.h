// The reports of --check and --judge. Each fits one screen, and starts with the verdict.
#ifndef PRACTICE_REPORT_H
#define PRACTICE_REPORT_H

#include "practice/trial.h"

struct findings {
    const struct trial *failure;
    const struct mistake *mistake; // or NULL
    bool is_smallest, is_saved;
};

void report_check(struct job *job, const struct problem *problem,
                  const struct comparison *comparison);
void report_acceptance(const struct judging *judging);
void report_failure(const struct judging *judging, const struct findings *findings);

#endif
