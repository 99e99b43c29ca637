// Goes through the cases of one input:
//
//     for (input_open(&input, problem, reader); input_next(&input);)
//         use input.state
//     input_close(&input);
//
// The loop ends early once the reader's fault is set, by anyone.
#ifndef INPUT_CASES_H
#define INPUT_CASES_H

#include "input/problem.h"

struct input {
    const struct problem *problem;
    struct reader *reader;
    void *state;
    uint32_t cases, number; // the current case, from 1
};

bool input_open(struct input *input, const struct problem *problem, struct reader *reader);

// Reads a case. After the last one it checks that the input ends, and returns false.
static inline bool input_next(struct input *input)
{
    struct reader *reader = input->reader;
    if (failed(reader->fault))
        return false;
    if (input->number == input->cases) {
        reader->case_number = 0;
        read_end(reader);
        return false;
    }
    reader->case_number = ++input->number;
    return input->problem->read_case(input->state, reader, input->number == input->cases) &&
           !failed(reader->fault);
}

// Returns whether all went well.
bool input_close(struct input *input);

// Reads a whole input, only to learn whether it can be read.
bool read_through(const struct problem *problem, struct reader *reader);

// Writes the head that `state` holds, for an input of that many cases.
void write_head(const struct problem *problem, const void *state, uint32_t cases, struct text *out);

#endif
