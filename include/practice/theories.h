// Theories of why a solution's answers are wrong: a known mistake, one fixed output, or extra text.
#ifndef PRACTICE_THEORIES_H
#define PRACTICE_THEORIES_H

#include "practice/trial.h"

// The theories that could still account for everything that the solution has printed.
struct theories {
    uint32_t variants;  // a bit for each known mistake that still fits
    uint32_t confirmed; // a bit for each known mistake that has matched a wrong answer
    // The one output of every run so far, or NULL once two have differed.
    const struct text *only_output;
    bool other_text; // every output has held the right answers
};

// Tests the theories on the two failures, and then on the whole suite. The suite's answers vary
// from case to case, so no theory lasts through it by chance. If there is no time for the whole
// suite, no theory is kept.
struct theories find_theories(const struct trial_settings *settings, const struct trial *original,
                              const struct trial *smallest);

// The mistake that the remaining variants belong to. It is NULL if no variant has matched a wrong
// answer, or if the suite has failed to tell two different mistakes apart.
const struct mistake *unambiguous_mistake(const struct practice *practice,
                                          const struct theories *theories);

#endif
