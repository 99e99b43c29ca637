// The processes of one run, as its monitor sees them.
#ifndef PROCESS_SESSION_H
#define PROCESS_SESSION_H

#include <stdint.h>
#include <sys/types.h>

void start_session(void);

// Sends a signal to each process of the run; as with kill, signal 0 does nothing. Returns the
// resident KiB of the largest of those processes, or 0 if there are none.
uint64_t signal_session(int number);

// Kills the command and all that it has started, and returns the command's status from waitpid.
int kill_run(pid_t command);

#endif
