// A contest problem: how to read its input, and how to answer each case.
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
    const struct case_data *config; // the settings that `new_data` gives each new case_data

    struct case_data *(*new_data)(const struct case_data *config);
    void (*free_data)(struct case_data *current);
    // read_head may be NULL, if the head is only the number of cases.
    bool (*read_head)(struct cases *cases);
    bool (*read_case)(struct case_data *current, struct reader *reader);
    void (*answer)(struct case_data *current, uint32_t number, struct text *out);

    const struct practice *practice; // what the other modes need; see practice/practice.h
};

#endif
