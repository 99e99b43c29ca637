// Standard output and standard error.
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/text.h"

extern const char *program_name;

// Text for standard output collects here. It is written when the buffer is full, before a message,
// and before each wait for input.
extern struct text standard_output;

// Writes standard_output now. If the write fails, the program ends with STATUS_TROUBLE.
void flush_output(void);

// Prints "PROGRAM: message" on standard error, with its control bytes escaped.
void show_message(const char *format, ...) PRINTF_LIKE(1);

// The same for "PROGRAM:file:line:column: message". Without a file, the position is left out.
void show_message_at(const char *file, struct position at, const char *message);

// Whether a read or a write that has just failed should be tried again. Another program may have
// left the descriptor non-blocking. In that case this function first waits
// until poll reports `event`.
bool should_retry(int descriptor, short event);

// Returns false, with errno set, if not every byte could be written.
bool write_all(int descriptor, const char *bytes, size_t length);

#endif
