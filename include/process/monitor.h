// What passes between a runner and the processes that watch its command:
//
//     runner --- launcher --- monitor --- command
//
// A child's peak memory is never reported as less than its parent's size at the fork. So commands
// descend from a launcher, which was forked while we were still small. For each run it forks a
// monitor, whose only child is the command, so that getrusage speaks of that run alone.
//
// The monitor times the command, reads its output and stops it, so nothing that holds up the runner
// can change a result. It also kills the command when the socket closes, however the runner ended.
#ifndef PROCESS_MONITOR_H
#define PROCESS_MONITOR_H

#include "process/process.h"

// The answer to ORDER_RUN is a `struct run`, and then the bytes of its two texts.
struct order {
    enum { ORDER_RUN, ORDER_PAUSE, ORDER_RESUME } kind;
    struct limits limits;
};

// Serves orders until the socket closes. `input` is a file, which the runner fills for each run.
_Noreturn void become_launcher(int socket, int input, struct command *command);

// Waits for an ORDER_RUN, and answers it. Returns false if the runner has gone.
bool monitor_one_run(int socket, const struct command *command);

// Returns false if the socket closes first.
bool receive(int socket, void *bytes, size_t length);

// The resident size of the largest process in a group, or 0 on a system without Linux's /proc.
uint64_t largest_kib_in(pid_t group);

// The peak of the largest child that has been waited for, or of one that it waited for.
uint64_t peak_kib_of_children(void);

#endif
