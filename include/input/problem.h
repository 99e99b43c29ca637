// A contest problem, and the loop over the cases of its input:
//
//     for (open_cases(&cases, problem, reader); read_next_case(&cases);)
//         use cases.current
//     close_cases(&cases);
#ifndef INPUT_PROBLEM_H
#define INPUT_PROBLEM_H

#include "input/field.h"

struct cases;

// The head and the current case, with the room to solve it. Each program defines its own.
struct case_data;

// An input is a head, which ends with the number of cases, and then the cases, numbered from 1.
struct problem {
    const char *name, *case_name;
    const struct field *case_count;
    const struct case_data *config; // what `open` makes a copy of

    struct case_data *(*open)(const struct case_data *config);
    void (*close)(struct case_data *current);
    // May be NULL, if the head is only the number of cases.
    bool (*read_head)(struct cases *cases);
    bool (*read_case)(struct case_data *current, struct reader *reader);
    void (*answer)(struct case_data *current, uint32_t number, struct text *out);

    const struct practice *practice; // what the other modes need; see practice/practice.h
};

struct cases {
    const struct problem *problem;
    struct reader *reader;
    struct case_data *current;
    uint32_t count, number; // how many cases there are, and which is the current one
    // The problem's own, unless read_head changes it.
    bool (*read_case)(struct case_data *current, struct reader *reader);
};

// ---- cases.c ----

void open_cases(struct cases *cases, const struct problem *problem, struct reader *reader);

// Returns false on an error, and after the last case, where it checks that the input ends.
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
    reader->case_number = ++cases->number;
    return cases->read_case(cases->current, reader) && !failed(reader->error);
}

// Returns whether all went well.
bool close_cases(struct cases *cases);

// Reads a whole input, only to learn whether it can be read, and how it breaks the statement.
bool validate_input(const struct problem *problem, struct reader *reader,
                    struct validation *validation);

// ---- opening.c ----

// Opens a reader on the first bytes of a refused file. Closing it returns whether all that was read
// made sense, as far as those bytes go.
void reopen_start(struct reader *start, const struct reader *refused, struct error *error);
bool close_start(struct reader *start);

// How many numbers a refused file starts with, past any heading, and how many words follow them.
struct first_tokens {
    size_t numbers, words;
};

struct first_tokens count_first_tokens(const struct reader *refused);

#endif
