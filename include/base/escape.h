// Makes bytes that came from the user safe to show on a terminal.
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include <stddef.h>

// How many bytes the first character has, if it is safe to print as it is. Otherwise 0.
size_t printable_length(const char *start, size_t length);

// Writes the bytes to `shown` as a string, with control and invisible bytes escaped. What does
// not fit in `size`, which is at least 4, becomes "...".
void escape(char *shown, size_t size, const char *bytes, size_t length);

#endif
