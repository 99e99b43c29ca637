// Runs a command on an input, under a time limit, and leaves nothing of its process group alive.
#ifndef PRACTICE_PROCESS_H
#define PRACTICE_PROCESS_H

#include "base/text.h"

enum { ERRORS_KEPT = 2048 };

struct request {
    char **command;
    const struct text *input;
    double time_limit;
    size_t output_limit;
    const char *activity; // for the progress line
};

enum ending { EXITED, SIGNALLED, TIMED_OUT, FLOODED };

struct run {
    enum ending ending;
    int code; // the exit status, or the signal
    double seconds;
    struct text output;       // the caller frees it
    char errors[ERRORS_KEPT]; // the end of its standard error
    size_t errors_length;
};

// Fails only if the command could not be run at all.
bool run_command(const struct request *request, struct run *run, struct error *error);

#endif
