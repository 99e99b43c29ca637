// The input formats of `boggle`.
#ifndef BOGGLE_FORMATS_FORMATS_H
#define BOGGLE_FORMATS_FORMATS_H

#include "input/problem.h"

extern const struct problem uva11283, algospot, gcpc2013;

#endif
