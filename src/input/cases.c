#include "input/cases.h"

bool input_open(struct input *input, const struct problem *problem, struct reader *reader)
{
    *input = (struct input){.problem = problem, .reader = reader};
    reader->case_name = problem->case_name;
    input->state = problem->open(problem, reader->fault);
    return input->state && problem->read_head(input->state, reader, &input->cases);
}

bool input_close(struct input *input)
{
    if (input->state)
        input->problem->close(input->state);
    return !failed(input->reader->fault);
}

bool read_through(const struct problem *problem, struct reader *reader)
{
    struct input input;
    for (input_open(&input, problem, reader); input_next(&input);)
        continue;
    return input_close(&input);
}

void write_head(const struct problem *problem, const void *state, uint32_t cases, struct text *out)
{
    if (problem->practice->write_head)
        problem->practice->write_head(state, out);
    text_number(out, cases, '\n');
}
