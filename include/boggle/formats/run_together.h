// A UVa 11283 file from a web page that swallowed its blank lines.
#ifndef BOGGLE_FORMATS_RUN_TOGETHER_H
#define BOGGLE_FORMATS_RUN_TOGETHER_H

#include "input/cases.h"

// Whether a UVa 11283 file whose first token is this, such as "2TNXO", has lost its blank lines.
bool starts_run_together(struct token first);

// Reads the number of games from the front of such a token, and sets `cases` to read the rest of
// the file in the same way.
bool read_run_together_count(struct cases *cases, struct token first);

#endif
