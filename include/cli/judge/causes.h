// Puts observations into words, and lists their usual causes.
#ifndef CLI_JUDGE_CAUSES_H
#define CLI_JUDGE_CAUSES_H

#include "practice/diagnose.h"

// Some observations need a sentence of their own. This takes the first such observation out of the
// set and returns its sentence, or returns NULL if none is left.
const char *take_description(unsigned *observed);

// Adds the sentence of each such observation in the set.
void put_descriptions(struct text *out, unsigned observed);

// Lists the usual causes of everything that was observed.
void put_causes(struct text *out, const struct trial_settings *settings,
                const struct diagnosis *diagnosis);

#endif
