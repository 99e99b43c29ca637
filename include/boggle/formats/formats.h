// The judge formats of `boggle`.
#ifndef BOGGLE_FORMATS_FORMATS_H
#define BOGGLE_FORMATS_FORMATS_H

#include "boggle/game.h"

// ---- each in the file of its name ----

extern const struct problem uva11283, algospot, gcpc2013;

// ---- formats.c ----

// All the formats, and then NULL. The first is the default. OTHER_FORMATS names the rest for
// --help.
extern const struct problem *const formats[];
#define OTHER_FORMATS "algospot or gcpc2013"

// ---- run_together.c ----

// Whether a UVa 11283 file whose first token is this, such as "2TNXO", has lost its blank lines.
bool starts_run_together(struct token first);

// Reads the number of games from the front of such a token, and sets `cases` to read the rest of
// the file in the same way.
bool read_run_together_count(struct cases *cases, struct token first);

// ---- guess.c ----

// Adds advice to the error, if the input starts like a format other than `chosen` (NULL for
// --dict).
void guess_format(const struct reader *refused, const struct problem *chosen, struct error *error);

#endif
