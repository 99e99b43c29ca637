// Takes the failure that test.h has found through the next two stages, shrink.h and diagnose.h.
#ifndef PRACTICE_INVESTIGATE_H
#define PRACTICE_INVESTIGATE_H

#include "practice/diagnose.h"
#include "practice/test.h"

// What the stages after the first have found.
struct findings {
    struct shrunk shrunk;
    struct diagnosis diagnosis;
    uint32_t wrong_case; // a case that was answered wrongly before a crash or a time-out, or 0
};

// Shrinks and diagnoses totals->failure.
struct findings investigate(const struct trial_settings *settings,
                            const struct test_totals *totals);

void findings_free(struct findings *findings);

#endif
