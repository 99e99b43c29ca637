// The standard input and output of a run, which the command inherits from its monitor.
//
// Both are files, as under `COMMAND < input > output`. So the command may seek in its input or
// ignore it, and no write depends on how fast the monitor reads. That matters to Node, whose
// process.exit() drops whatever a pipe has not yet taken.
#ifndef PROCESS_RUN_FILES_H
#define PROCESS_RUN_FILES_H

#include <sys/types.h>

#include "base/text.h"

// Where the files are made.
const char *temporary_folder(void);

// Each function below that returns false sets errno.
bool open_run_files(void);

// Copies `length` bytes from the socket to the input file, and returns 0 or an errno. If a write
// fails, the rest of the bytes are still taken, so that the next request can be read.
int receive_input(int socket, size_t length);

off_t output_size(void);

// Reads the output file, up to one byte past the limit. Returns false if the file may lack some of
// what the command wrote.
bool read_output(size_t limit, struct text *output);

#endif
