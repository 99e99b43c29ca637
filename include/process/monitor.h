// What passes between a runner and the processes that watch its command:
//
//     runner --- launcher --- monitor --- command
//
// A child's peak memory is never reported as less than its parent's size at the fork. So commands
// descend from a launcher, which is forked before the judge has loaded any input.
//
// For each run the launcher forks a monitor, which has its own session, files and pipe. So
// nothing of one run is left for the next, and getrusage measures that run alone.
//
// The monitor times the command, reads its output and stops it. So a runner that is suspended
// cannot change a result. The monitor also kills the command when the socket closes, however the
// runner ended.
#ifndef PROCESS_MONITOR_H
#define PROCESS_MONITOR_H

#include "process/runner.h"

// On the socket, REQUEST_RUN is followed by the bytes of the input. The monitor answers with a
// `struct run`, and then the bytes of the command's output and standard error.
struct request {
    enum { REQUEST_RUN, REQUEST_PAUSE, REQUEST_RESUME } action;
    struct limits limits;
    size_t input_length;
};

// ---- launcher.c ----

// Serves requests until the socket closes, or a run cannot be started.
_Noreturn void become_launcher(int socket, struct command *command);

// ---- monitor.c ----

// Answers one REQUEST_RUN. Returns whether another run may follow.
bool monitor_one_run(int socket, const struct command *command);

// send_run and receive return false if the socket closes before all the bytes have passed.
bool send_run(int socket, const struct run *run);
bool receive(int socket, void *bytes, size_t length);

// Where each run's input and output files are made.
const char *temporary_folder(void);

// ---- session.c ----

void start_session(void);

// Sends a signal to each process of the run; as with kill, signal 0 does nothing. Returns the
// resident KiB of the largest of those processes, or 0 if there are none.
uint64_t signal_session(int number);

// Kills the command and all that it has started, and returns the command's status from waitpid.
int kill_run(pid_t command);

#endif
