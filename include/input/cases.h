// Goes through the cases of one input:
//
//     for (open_cases(&input, problem, reader); read_next_case(&input);)
//         use input.state
//     close_cases(&input);
//
// The loop ends early once the reader's error is set, by anyone.
#ifndef INPUT_CASES_H
#define INPUT_CASES_H

#include "input/problem.h"

struct cases {
    const struct problem *problem;
    struct reader *reader;
    void *state;
    uint32_t cases, number; // the current case, from 1
};

bool open_cases(struct cases *input, const struct problem *problem, struct reader *reader);

// Reads a case. After the last one it checks that the input ends, and returns false.
static inline bool read_next_case(struct cases *input)
{
    struct reader *reader = input->reader;
    if (failed(reader->error))
        return false;
    if (input->number == input->cases) {
        reader->case_number = 0;
        read_end(reader);
        return false;
    }
    reader->case_number = ++input->number;
    return input->problem->read_case(input->state, reader, input->number == input->cases) &&
           !failed(reader->error);
}

// Returns whether all went well.
bool close_cases(struct cases *input);

// Reads a whole input, only to learn whether it can be read.
bool read_through(const struct problem *problem, struct reader *reader);

// Writes the head that `state` holds, for an input of that many cases.
void write_head(const struct problem *problem, const void *state, uint32_t cases, struct text *out);

#endif
