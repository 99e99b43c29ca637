// The middle part of the report on a failure.
#ifndef CLI_JUDGE_FAILURE_EVIDENCE_H
#define CLI_JUDGE_FAILURE_EVIDENCE_H

#include "cli/judge/judging.h"
#include "practice/investigate.h"

// Whether the run has a difference to mark. A killed program loses its buffered output, so what is
// missing there shows nothing.
bool has_difference(const struct trial *trial);

// Shows the input, both outputs, the explanation, and last standard error.
void put_evidence(struct text *out, const struct judging *judging, const struct findings *findings);

#endif
