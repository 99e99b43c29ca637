// Finds what matters in a solution's standard error. If there is no such line, each function
// returns an empty slice at the end of the text.
#ifndef PRACTICE_OWN_ERROR_H
#define PRACTICE_OWN_ERROR_H

#include "process/runner.h"

// The first line that has these words, in either case. Lines that are indented do not count, since
// those are the frames of a stack trace, or quote the source.
struct slice find_line(const struct text *errors, const char *words);

// The line that names an error, an exception or a panic.
struct slice error_line(const struct text *errors);

// The one line that best says what went wrong: a sanitizer's SUMMARY, or else the error_line, or
// else the last line, if the run ended with a signal or a status other than 0.
struct slice own_error(const struct run *run);

#endif
