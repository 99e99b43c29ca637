// Writes the answers and the messages, in order, and clear of the progress line.
#include "base/output.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/terminal.h"

enum { MESSAGE_SIZE = 8192 };

const char *program_name = "";

struct text standard_output = {.flush = flush_output};

bool should_retry(int descriptor, short event)
{
    if (errno != EAGAIN && errno != EWOULDBLOCK)
        return errno == EINTR;
    poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, -1);
    return true;
}

bool write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!should_retry(descriptor, POLLOUT))
            return false;
    }
    return true;
}

void flush_output(void)
{
    size_t length = standard_output.length;
    if (!length)
        return;
    erase_progress();
    standard_output.length = 0;
    if (write_all(STDOUT_FILENO, standard_output.bytes, length))
        return;
    if (errno != EPIPE) // a reader such as `head` has simply seen enough
        show_message("cannot write standard output: %s", strerror(errno));
    exit(STATUS_TROUBLE);
}

// Nothing is allocated, since the message may be that memory has run out.
void show_message_at(const char *file, struct position at, const char *message)
{
    char plain[MESSAGE_SIZE], line[4 * MESSAGE_SIZE];
    if (file)
        snprintf(plain, sizeof plain, "%s:%s:%" PRIu64 ":%" PRIu64 ": %s", program_name, file,
                 at.line, at.column, message);
    else
        snprintf(plain, sizeof plain, "%s: %s", program_name, message);
    escape(line, sizeof line, plain, strlen(plain));
    size_t length = strlen(line);
    line[length++] = '\n';

    flush_output();
    erase_progress();
    write_all(STDERR_FILENO, line, length);
}

void show_message(const char *format, ...)
{
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    show_message_at(NULL, (struct position){0}, message);
}
