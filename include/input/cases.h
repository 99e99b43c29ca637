// The loop over the cases of an input:
//
//     for (open_cases(&cases, problem, reader); read_next_case(&cases);)
//         use cases.current
//     close_cases(&cases);
#ifndef INPUT_CASES_H
#define INPUT_CASES_H

#include "input/problem.h"

// The state of the loop over the cases of one input.
struct cases {
    const struct problem *problem;
    struct reader *reader;
    struct case_data *current;
    uint32_t count, number; // how many cases there are, and which is the current one
    // This is the problem's read_case, unless read_head has put another function here.
    bool (*read_case)(struct case_data *current, struct reader *reader);
};

// Reads the head of the input. An error there makes the first read_next_case return false.
void open_cases(struct cases *cases, const struct problem *problem, struct reader *reader);

// Reads the next case into cases->current. Returns false on an error, and also after the last case,
// once it has checked that the input ends there.
static inline bool read_next_case(struct cases *cases)
{
    struct reader *reader = cases->reader;
    if (failed(reader->error))
        return false;
    if (cases->number == cases->count) {
        reader->case_number = 0;
        read_end(reader);
        return false;
    }
    cases->number++;
    reader->case_number = cases->number;
    if (!cases->read_case(cases->current, reader) || failed(reader->error))
        return false;
    reader->has_read_case = true;
    return true;
}

// Frees the current case, and returns whether the input was read without an error.
bool close_cases(struct cases *cases);

// Reads a whole input, only to learn whether it can be read, and how it breaks the statement.
bool validate_input(const struct problem *problem, struct reader *reader,
                    struct validation *validation);

// Finds how an input, which must be readable, breaks the statement. The messages
// call the input `name`.
void validate_text(const struct problem *problem, const struct text *input, const char *name,
                   struct validation *validation);

#endif
