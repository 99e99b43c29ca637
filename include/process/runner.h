// Runs a command on an input, under limits, and leaves none of its processes running.
#ifndef PROCESS_RUNNER_H
#define PROCESS_RUNNER_H

#include <sys/types.h>

#include "base/text.h"
#include "process/command.h"

struct limits {
    double seconds;
    uint64_t kib;  // resident memory, or 0 for no limit
    size_t output; // bytes of standard output
};

enum ending {
    EXITED,
    SIGNALLED,
    TIMED_OUT,
    OUT_OF_MEMORY,
    PAST_OUTPUT_LIMIT,
    NOT_STARTED,
    NO_TEMPORARY_FILE
};

enum { ERRORS_KEPT = 1 << 18 }; // bytes kept at each end of a very long standard error

// Starts out as zeros. The caller frees the texts.
struct run {
    enum ending ending;
    int code;       // the exit status, the signal, or the errno of a failed start
    double seconds; // by the wall clock, less any wait for a processor
    uint64_t peak_kib;
    struct text output, errors;
    uint64_t lost_lines; // how many lines `errors` lacks, after its first ERRORS_KEPT bytes
};

static inline bool ended_well(const struct run *run)
{
    return run->ending == EXITED && run->code == 0;
}

// A program may have only one runner at a time.
struct runner {
    struct command command;
    pid_t launcher;
    int socket;
    bool is_broken; // whether a failure has left the runner unable to run anything more

    const char *activity; // what the progress line shows
    uint64_t runs;
    double seconds;      // the sum over all runs
    bool has_had_output; // whether any run has printed anything
};

// Call start_runner before any input is loaded; monitor.h says why. Call stop_runner at the end,
// even if start_runner failed.
bool start_runner(struct runner *runner, char **words, struct error *error);
void stop_runner(struct runner *runner);

// Fails only if the command could not be run at all.
bool run_command(struct runner *runner, const struct text *input, struct limits limits,
                 struct run *run, struct error *error);

// Sets a few words, or NULL, that start the progress line, and that Ctrl-C leaves on the screen.
void set_result_so_far(const char *result);

// Seconds of work so far, the judge's and the command's. This clock stands still while the user has
// suspended the judge.
double runner_clock(const struct runner *runner);

#endif
