#include "input/cases.h"

bool open_cases(struct cases *input, const struct problem *problem, struct reader *reader)
{
    *input = (struct cases){.problem = problem, .reader = reader};
    reader->case_name = problem->case_name;
    input->state = problem->open(problem, reader->error);
    return input->state && problem->read_head(input->state, reader, &input->cases);
}

bool close_cases(struct cases *input)
{
    if (input->state)
        input->problem->close(input->state);
    return !failed(input->reader->error);
}

bool read_through(const struct problem *problem, struct reader *reader)
{
    struct cases input;
    for (open_cases(&input, problem, reader); read_next_case(&input);)
        continue;
    return close_cases(&input);
}

void write_head(const struct problem *problem, const void *state, uint32_t cases, struct text *out)
{
    if (problem->practice->write_head)
        problem->practice->write_head(state, out);
    text_number(out, cases, '\n');
}
