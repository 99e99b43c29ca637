// What passes between a runner and the processes that watch its command:
//
//     runner --- launcher --- monitor --- command
//
// A child's peak memory is never reported as less than its parent's size at the fork. So commands
// descend from a launcher, which was forked while we were still small.
//
// For each run the launcher forks a monitor, which has its own session, input file and pipes. So
// nothing of one run is there for the next, and getrusage speaks of that run alone.
//
// The monitor times the command, reads its output and stops it, so nothing that holds up the runner
// can change a result. It also kills the command when the socket closes, however the runner ended.
#ifndef PROCESS_MONITOR_H
#define PROCESS_MONITOR_H

#include "process/runner.h"

// REQUEST_RUN is followed by the input. Its answer is a `struct run`, and the bytes of its two
// texts.
struct request {
    enum { REQUEST_RUN, REQUEST_PAUSE, REQUEST_RESUME } action;
    struct limits limits;
    size_t input_length;
};

// ---- launcher.c ----

// Serves requests until the socket closes, or a run cannot be started.
_Noreturn void become_launcher(int socket, struct command *command);

// ---- monitor.c ----

// Answers one REQUEST_RUN. Returns whether another may follow.
bool monitor_one_run(int socket, const struct command *command);

// Both return false if the socket closes first.
bool send_run(int socket, const struct run *run);
bool receive(int socket, void *bytes, size_t length);

// Where the input files are made.
const char *temporary_folder(void);

// ---- session.c ----

void start_session(void);

// Sends a signal to each process of the run; as with kill, signal 0 does nothing. Returns the
// resident KiB of the largest that it reached, which is 0 only if it reached none.
uint64_t signal_session(int number);

// Kills the command and all that it has started, and returns the command's status from waitpid.
int kill_run(pid_t command);

#endif
