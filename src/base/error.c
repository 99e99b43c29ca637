#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(struct fault *fault, const char *format, ...)
{
    if (failed(fault))
        return false;
    *fault = (struct fault){.status = STATUS_TROUBLE};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(struct fault *fault, const char *file, struct position at, const char *format, ...)
{
    if (failed(fault))
        return false;
    *fault = (struct fault){.status = STATUS_BAD_INPUT, .file = file, .at = at};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    return false;
}

void fault_advise(struct fault *fault, const char *format, ...)
{
    char advice[sizeof fault->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice, sizeof advice, format, arguments);
    va_end(arguments);
    size_t length = strlen(fault->message);
    snprintf(fault->message + length, sizeof fault->message - length, "; %s", advice);
}

void fault_print(const struct fault *fault, const char *program)
{
    if (!fault->message[0])
        return;
    if (fault->file)
        fprintf(stderr, "%s:%s:%" PRIu64 ":%" PRIu64 ": %s\n", program, fault->file, fault->at.line,
                fault->at.column, fault->message);
    else
        fprintf(stderr, "%s: %s\n", program, fault->message);
}
