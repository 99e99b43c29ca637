// The process from which every run descends; monitor.h says why there is one.
#ifndef PROCESS_LAUNCHER_H
#define PROCESS_LAUNCHER_H

#include "process/command.h"

// Serves requests until the socket closes, or a run cannot be started.
_Noreturn void become_launcher(int socket, struct command *command);

#endif
