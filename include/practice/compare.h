// Compares an output with the right answers to an input, a line at a time.
#ifndef PRACTICE_COMPARE_H
#define PRACTICE_COMPARE_H

#include "practice/practice.h"

enum verdict {
    ACCEPTED,
    PRESENTATION_ERROR,
    WRONG_ANSWER,
    TIME_LIMIT_EXCEEDED,
    MEMORY_LIMIT_EXCEEDED,
    RUNTIME_ERROR,
    VERDICTS,
};

enum { LINE_KEPT = 320 }; // more than the longest right line

// The start of a line, with its LF. The length is 0 past the end of the text.
struct line {
    char bytes[LINE_KEPT];
    size_t length;
};

// The line of a text that starts at `from`. It stops at `to` at the latest.
struct line line_at(const struct text *text, size_t from, size_t to);

bool lines_equal(const struct line *a, const struct line *b);

// An output being read. If its reader is strict, it comes straight from a solution, and CRLF is
// the one allowance. Otherwise it has been through an editor or a shell, and may also have CR line
// ends, a final Ctrl-Z or no last line end.
struct output {
    struct reader *reader;
    size_t blanks; // bytes of white space in a row; starts at 0
};

void read_output_line(struct output *output, struct line *line);

// Reads as many items as `expected` has, whatever white space is between them, as one clean line.
void read_output_items(struct output *output, const struct line *expected, struct line *line);

// Whether reading stopped in more white space than any real output has.
bool is_blank_flood(const struct output *output);

struct difference {
    bool exists;
    uint32_t number; // the case; the last one, for output that goes on past the answers
    struct line expected, got;
};

// Starts out as zeros.
struct comparison {
    enum verdict verdict;
    uint32_t cases, differing;
    bool is_blank_flood;
    struct difference first; // for a wrong answer, the first that is more than white space
    struct text explanation; // of that wrong answer; the caller frees it
    const char *other_flags; // a change of flags that would make some wrong answers right
    uint32_t right_with_other_flags;
};

bool compare(const struct problem *problem, struct reader *input, struct reader *output,
             bool ignore_space, struct comparison *comparison);

// The same for an output in a file. Failing to read it is the input's error too.
bool compare_with_file(const struct problem *problem, struct reader *input, const char *output,
                       bool ignore_space, struct comparison *comparison);

#endif
