// A contest problem, and the loop over the cases of its input:
//
//     for (open_cases(&cases, problem, reader); read_next_case(&cases);)
//         use cases.current
//     close_cases(&cases);
#ifndef INPUT_PROBLEM_H
#define INPUT_PROBLEM_H

#include "input/field.h"

struct cases;

// The current case, with what it needs from the head of the input and the space to solve it in.
// Each program defines this struct in its own way.
struct case_data;

// An input is a head and then the cases, which are numbered from 1. The head is everything before
// the first case: the number of cases, and in gcpc2013 the word list before that.
struct problem {
    const char *name, *case_name;
    const struct field *case_count;
    const struct case_data *config; // the settings that `open` gives each new case_data

    struct case_data *(*open)(const struct case_data *config);
    void (*close)(struct case_data *current);
    // read_head may be NULL, if the head is only the number of cases.
    bool (*read_head)(struct cases *cases);
    bool (*read_case)(struct case_data *current, struct reader *reader);
    void (*answer)(struct case_data *current, uint32_t number, struct text *out);

    const struct practice *practice; // what the other modes need; see practice/practice.h
};

// The state of the loop over the cases of one input.
struct cases {
    const struct problem *problem;
    struct reader *reader;
    struct case_data *current;
    uint32_t count, number; // how many cases there are, and which is the current one
    // This is the problem's read_case, unless read_head has put another function here.
    bool (*read_case)(struct case_data *current, struct reader *reader);
};

// ---- cases.c ----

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

// ---- sniff.c ----

// reopen_start opens a reader on the first bytes of a refused file, so that they can be read as
// another format. close_start returns whether they made sense in that format, as far as they go.
void reopen_start(struct reader *start, const struct reader *refused, struct error *error);
bool close_start(struct reader *start);

// How many numbers a refused file starts with, past any heading, and how many words follow them.
struct first_tokens {
    size_t numbers, words;
};

struct first_tokens count_first_tokens(const struct reader *refused);

#endif
