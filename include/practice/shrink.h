// Reduces a failing input for as long as the solution still fails in the same way.
#ifndef PRACTICE_SHRINK_H
#define PRACTICE_SHRINK_H

#include "practice/trial.h"

// Replaces `failure` with the smallest found. Returns false if time ran out first.
bool shrink(struct judging *judging, struct trial *failure);

#endif
