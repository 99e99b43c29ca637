// Records an error with its position, and shows it later.
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/output.h"

bool fail(struct error *error, const char *format, ...)
{
    if (failed(error))
        return false;
    *error = (struct error){.status = STATUS_TROUBLE};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void add_advice(struct error *error, const char *format, ...)
{
    char advice[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice, sizeof advice, format, arguments);
    va_end(arguments);
    size_t length = strlen(error->message);
    snprintf(error->message + length, sizeof error->message - length, "; %s", advice);
    error->has_advice = true;
}

void show_error(const struct error *error)
{
    if (failed(error))
        show_message_at(error->file, error->at, error->message);
}

void show_note(const char *file, struct position at, const char *note)
{
    char message[512];
    snprintf(message, sizeof message, "note: %s", note);
    show_message_at(file, at, message);
}
