// Compares an output with the right answers to an input, a line at a time.
#ifndef PRACTICE_COMPARE_H
#define PRACTICE_COMPARE_H

#include "practice/output_lines.h"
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

struct difference {
    bool exists;
    uint32_t number;     // the case; the last one, for output that goes on past the answers
    uint64_t input_line; // the last line of that case in the input
    struct line expected, got;
};

// Starts out as zeros.
struct comparison {
    enum verdict verdict;
    uint32_t cases, differing;
    bool is_flood;                   // whether the output was too long to read to its end
    bool has_right_items;            // whether it would pass if white space were ignored
    struct difference first;         // for a wrong answer, the first that is more than white space
    struct excerpt expected, output; // the lines around the first difference
    struct text explanation; // the reasons for that answer; empty if only fixed text differs
    const char *other_flags; // a change of flags that would make some wrong answers right
    uint32_t right_with_other_flags;
};

bool compare(const struct problem *problem, struct reader *input, struct output *output,
             bool ignore_space, struct comparison *comparison);

// The same for an output in a file. Failing to read it is the input's error too.
bool compare_with_file(const struct problem *problem, struct reader *input, const char *path,
                       bool ignore_space, struct comparison *comparison);

void comparison_free(struct comparison *comparison);

#endif
