// Errors are values. A function that fails records why in a `struct error`, and returns false. A
// later error never replaces the first, so a caller may take several steps and check once.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

// The exit statuses.
enum status { STATUS_OK, STATUS_WRONG, STATUS_TROUBLE, STATUS_BAD_INPUT };

// Lines and columns count from 1. Columns are bytes of UTF-8.
struct position {
    uint64_t line, column;
};

struct error {
    enum status status;
    const char *file; // NULL when the message has no position
    struct position at;
    bool has_advice;          // whether the message already says what to do next
    char message[4096 + 512]; // with room for the longest path
};

static inline bool failed(const struct error *error)
{
    return error->status != STATUS_OK;
}

// Records a message with STATUS_TROUBLE, and always returns false. For bad input, the reader then
// changes the status and adds the position.
bool fail(struct error *error, const char *format, ...) PRINTF_LIKE(2);

// Adds advice to the end of the message.
void add_advice(struct error *error, const char *format, ...) PRINTF_LIKE(2);

// Prints the message, if there is one, on standard error.
void show_error(const struct error *error);

// Tells the user, on standard error, of something in a file that is odd but was tolerated.
void show_note(const char *file, struct position at, const char *note);

#endif
