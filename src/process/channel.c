// Sends and receives the messages of a run.
#include "process/channel.h"

#include <poll.h>
#include <unistd.h>

#include "base/output.h"

bool send_run(int socket, const struct run *run)
{
    return write_all(socket, (const char *)run, sizeof *run) &&
           write_all(socket, run->output.bytes, run->output.length) &&
           write_all(socket, run->errors.bytes, run->errors.length);
}

bool receive(int socket, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(socket, (char *)bytes + done, length - done);
        if (got > 0)
            done += (size_t)got;
        else if (got == 0 || !should_retry(socket, POLLIN))
            return false;
    }
    return true;
}
