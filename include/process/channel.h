// What passes over the socket between a runner and the monitor of a run.
#ifndef PROCESS_CHANNEL_H
#define PROCESS_CHANNEL_H

#include "process/runner.h"

// On the socket, REQUEST_RUN is followed by the bytes of the input. The monitor answers with a
// `struct run`, and then the bytes of the command's output and standard error.
struct request {
    enum { REQUEST_RUN, REQUEST_PAUSE, REQUEST_RESUME } action;
    struct limits limits;
    size_t input_length;
};

// send_run and receive return false if the socket closes before all the bytes have passed.
bool send_run(int socket, const struct run *run);
bool receive(int socket, void *bytes, size_t length);

#endif
