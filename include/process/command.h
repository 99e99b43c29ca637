// Finds the program that a command names, and says what to do if it cannot be run.
#ifndef PROCESS_COMMAND_H
#define PROCESS_COMMAND_H

#include "base/error.h"
#include "base/files.h"

struct command {
    char **words;
    char path[PATH_SIZE]; // where the program was found
    bool needs_shell;     // a script with no #! line
};

bool find_command(struct command *command, char **words, struct error *error);

// Records why the command could not be started. `code` is the errno of the attempt.
bool fail_to_start(const struct command *command, int code, struct error *error);

#endif
