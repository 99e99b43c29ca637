// The process that watches one run of the command. It stands in this line of descent:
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

#include "process/command.h"

// Answers one REQUEST_RUN. Returns whether another run may follow.
bool monitor_one_run(int socket, const struct command *command);

#endif
