// The judge formats of `boggle`.
#ifndef BOGGLE_FORMATS_FORMATS_H
#define BOGGLE_FORMATS_FORMATS_H

#include "input/problem.h"

// Each is defined in the file of its name.
extern const struct problem uva11283, algospot, gcpc2013;

// All the formats, and then NULL. The first is the default. OTHER_FORMATS
// names the rest for --help.
extern const struct problem *const formats[];
#define OTHER_FORMATS "algospot or gcpc2013"

#endif
