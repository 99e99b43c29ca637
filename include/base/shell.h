// Writes words so that they can be pasted into a shell.
#ifndef BASE_SHELL_H
#define BASE_SHELL_H

#include "base/text.h"

// Adds a word, quoted so that it can be pasted into a shell, and with no unprintable byte. If the
// word has a line end, the shell must run SET_LINE_END first. That command prints a dot after the
// line end, because $(...) would drop a line end that came last.
#define SET_LINE_END "nl=$(printf '\\n.')"
void put_quoted(struct text *out, const char *word);
// Whether any of the words, which end with NULL, needs SET_LINE_END.
bool has_line_end(char **words);

// Adds each word, quoted and after a space. It stops at the word `stop`, unless that is NULL, and
// returns the words that are left.
char **put_arguments(struct text *out, char **words, const char *stop);

#endif
