// Compares an output with the right answers to an input, a line at a time.
#ifndef PRACTICE_COMPARE_H
#define PRACTICE_COMPARE_H

#include "practice/practice.h"

enum verdict { ACCEPTED, PRESENTATION_ERROR, WRONG_ANSWER, TIME_LIMIT_EXCEEDED, RUNTIME_ERROR };

enum { LINE_KEPT = 320 }; // more than the longest right line

// The start of a line, with its LF. The length is 0 past the end of the text.
struct line {
    char bytes[LINE_KEPT];
    size_t length;
};

struct difference {
    bool exists;
    uint32_t number; // the case; the last one, for output that goes on past the answers
    struct line expected, got;
};

struct comparison {
    enum verdict verdict;
    uint32_t cases, differing;
    struct difference first; // for a wrong answer, the first that is more than white space
    struct text explanation; // of that wrong answer; the caller frees it
};

// A strict `output` may differ only by CRLF. Any other has been through an editor or a shell, and
// may also have CR line ends, a final Ctrl-Z or no last line end.
bool compare(const struct problem *problem, struct reader *input, struct reader *output,
             struct comparison *comparison);

// Reads the next line of an output by those rules.
void read_output_line(struct reader *output, struct line *line);

// Takes the first line off the text from *at to `end`.
struct line take_line(const char **at, const char *end);

#endif
