// Starts and ends the loop over the cases of one input.
#include "input/problem.h"

void open_cases(struct cases *cases, const struct problem *problem, struct reader *reader)
{
    *cases = (struct cases){.problem = problem,
                            .reader = reader,
                            .puzzle = problem->open(problem->blank),
                            .read_case = problem->read_case};
    reader->case_name = problem->case_name;
    if (problem->read_head)
        problem->read_head(cases);
    else
        read_first_number(reader, problem->case_count, &cases->count);
}

bool close_cases(struct cases *cases)
{
    cases->problem->close(cases->puzzle);
    return !failed(cases->reader->error);
}

bool read_through(const struct problem *problem, struct reader *reader)
{
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);)
        continue;
    return close_cases(&cases);
}
