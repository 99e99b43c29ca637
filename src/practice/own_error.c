// Picks out the line of a solution's standard error that says what went wrong, in any language.
#include "practice/own_error.h"

#include <strings.h>

#include "base/ascii.h"
#include "base/memory.h"

struct slice find_line(const struct text *errors, const char *words)
{
    struct slice rest = slice_of(errors), line;
    while (slice_length(line = take_line(&rest)))
        for (size_t at = 0; !is_white(*line.at) && at + strlen(words) <= slice_length(line); at++)
            if (strncasecmp(line.at + at, words, strlen(words)) == 0)
                return line;
    return line;
}

// The words come best first. A line with a message, such as "IndexError: list index out of range",
// says more than Python's "Exception in thread Thread-1" or Node's "node:internal/errors:496".
struct slice error_line(const struct text *errors)
{
    static const char *const words[] = {
        "error: ", "error [", "exception: ", "error", "exception", "panic"};
    struct slice line = {0};
    for (size_t i = 0; i < COUNT_OF(words) && line.at == line.end; i++)
        line = find_line(errors, words[i]);
    return line;
}

struct slice own_error(const struct run *run)
{
    struct slice line = find_line(&run->errors, "SUMMARY: ");
    if (!slice_length(line))
        line = error_line(&run->errors);
    if (slice_length(line) ||
        !(run->ending == SIGNALLED || (run->ending == EXITED && run->code != 0)))
        return line;
    size_t end = run->errors.length;
    while (end > 0 && is_white(run->errors.bytes[end - 1]))
        end--;
    return end ? line_at(&run->errors, end) : line;
}
