// Runs a solution on an input, under a time limit, and leaves nothing of its process group alive.
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include <sys/types.h>

#include "base/text.h"

// Fails, with the next step to take, if the command is one that cannot work.
bool check_command(char **command, struct error *error);

// Whether the command, or a word in one of its arguments, names the same file as `path`.
bool command_names_file(char **command, const char *path);

// A small process that starts the solution for each run.
struct launcher {
    const char *program;
    pid_t pid;
    int socket;
};

// To be called before any input is loaded.
bool start_launcher(struct launcher *launcher, char **command, struct error *error);
void stop_launcher(struct launcher *launcher);

// The descriptors of one run. The first three become the solution's own. CONTROL is a socket: a
// byte sent on it is a signal for the solution's group, and shutting it down kills that group. It
// answers with one `struct outcome`.
enum { INPUT, OUTPUT, ERRORS, CONTROL, CHANNELS };

bool launch(const struct launcher *launcher, const int channels[static CHANNELS]);

enum ending { EXITED, SIGNALLED, TIMED_OUT, FLOODED, NOT_STARTED };

struct outcome {
    enum ending ending;
    int code;      // the exit status, the signal, or the errno of a failed start
    long peak_kib; // resident size
};

struct request {
    const struct text *input;
    double time_limit;
    size_t output_limit;
    const char *activity; // for the progress line
};

// Starts out as zeros. The caller frees the texts.
struct run {
    struct outcome outcome;
    double seconds;
    struct text output, errors; // of a flood of errors, only the end
};

static inline bool ended_well(const struct run *run)
{
    return run->outcome.ending == EXITED && run->outcome.code == 0;
}

// Fails only if the solution could not be run at all.
bool run_solution(const struct launcher *launcher, const struct request *request, struct run *run,
                  struct error *error);

// The lines of a run's standard error that say the most. `text` is indented, escaped and wrapped.
struct error_lines {
    struct text text;
    bool names_error, names_place, is_whole;
};

struct error_lines pick_error_lines(const struct text *errors, size_t most_rows);

#endif
