// Compares an output with the right answers to an input. The input, the answers and the output are
// all held in memory.
#ifndef PRACTICE_COMPARE_H
#define PRACTICE_COMPARE_H

#include "input/problem.h"

enum verdict {
    ACCEPTED,
    PRESENTATION_ERROR,
    WRONG_ANSWER,
    TIME_LIMIT_EXCEEDED,
    MEMORY_LIMIT_EXCEEDED,
    RUNTIME_ERROR,
    VERDICTS,
};

// The first wrong item of a wrong answer, or the first wrong byte of a presentation error.
struct difference {
    uint32_t number;     // the case; the last one, for output that goes on past the answers
    uint64_t input_line; // the last line of that case in the input
    size_t expected_at;  // where the line in question starts in the right answers
    size_t output_at;    // where the wrong byte is in the output
};

// Starts out as zeros.
struct comparison {
    enum verdict verdict;
    struct text expected, output; // every line end in both is one LF
    uint32_t cases, differing;
    bool exceeds_output_limit;
    bool has_right_items;     // whether the output would pass if white space were ignored
    bool lacks_last_line_end; // of a file: forgiven here, though `compare` would not forgive it
    struct difference first;
    struct text explanation; // why that case has its answer; empty if only fixed text differs
    const char *other_flags; // a change of flags that would make some wrong answers right
    uint32_t right_with_other_flags;
};

enum { EXCERPT_LINES = 40 }; // the most that a report shows of any one text

static inline bool is_too_long_to_show(const struct text *text)
{
    return count_lines(text) > EXCERPT_LINES;
}

// The most bytes that an output may have. No right output comes near this limit.
static inline size_t output_limit(const struct text *input)
{
    return 4 * input->length + (1 << 20);
}

// Compares the output with the right answers to the input, which must be free of errors. In the
// output, CRLF counts as LF.
void compare(const struct problem *problem, const struct text *input, const struct text *output,
             bool ignore_space, struct comparison *comparison);

// Does what `compare` does, for two files. The output may have been saved by an editor or a shell,
// in any encoding and with any line ends that an input may have. If either file cannot be read,
// this records the error in input->error. Validating is slow, and only the report on a failure
// needs it, so `validation` is set only after a failure. It may be NULL.
bool compare_files(const struct problem *problem, struct reader *input, const char *output_path,
                   bool ignore_space, struct comparison *comparison, struct validation *validation);

void comparison_free(struct comparison *comparison);

#endif
