// Makes untrusted bytes safe to show on a terminal.
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include <stddef.h>

// Writes the bytes to `shown` as a string, with control and invisible bytes escaped. What does
// not fit in `size`, which is at least 4, becomes "...".
void escape(char *shown, size_t size, const char *bytes, size_t length);

#endif
