// The guess at the real format of a refused file.
#ifndef BOGGLE_GUESS_H
#define BOGGLE_GUESS_H

#include "input/problem.h"

// Adds advice to the error, if the input starts like a format other than
// `chosen` (NULL for --dict).
void guess_format(const struct reader *refused, const struct problem *chosen, struct error *error);

#endif
