// The processes of one run, as its monitor sees them.
#ifndef PROCESS_SESSION_H
#define PROCESS_SESSION_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

void start_session(void);

// Sends a signal to each process of the run, and returns whether any was reached.
bool signal_session(int number);

// What the processes of the run are using. Both are 0 where the system does not show them.
struct usage {
    uint64_t kib;          // the resident size of the largest process
    double seconds_waited; // for a processor, by the thread that has waited longest
};

struct usage measure_session(void);

// Kills the command and all that it has started, and returns the command's status from waitpid.
int kill_run(pid_t command);

#endif
