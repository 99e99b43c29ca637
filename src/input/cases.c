// Starts and ends the loop over the cases of one input.
#include "input/cases.h"

void open_cases(struct cases *cases, const struct problem *problem, struct reader *reader)
{
    *cases = (struct cases){.problem = problem,
                            .reader = reader,
                            .current = problem->new_data(problem->config),
                            .read_case = problem->read_case};
    reader->case_name = problem->case_name;
    struct token first = reader_peek(reader); // reading it settles the encoding
    if (reader->source.encoding == ENCODING_UTF16)
        note_violation(reader, RULE_LAYOUT, first, "the first item in ASCII, and not in UTF-16");
    if (reader->source.encoding == ENCODING_UTF8)
        note_violation(reader, RULE_LAYOUT, first,
                       "the first item with no byte order mark before it");
    if (problem->read_head)
        problem->read_head(cases);
    else
        read_first_number(reader, problem->case_count, &cases->count);
}

bool close_cases(struct cases *cases)
{
    cases->problem->free_data(cases->current);
    return !failed(cases->reader->error);
}

bool validate_input(const struct problem *problem, struct reader *reader,
                    struct validation *validation)
{
    struct cases cases;
    reader->validation = validation;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);)
        continue;
    return close_cases(&cases);
}

void validate_text(const struct problem *problem, const struct text *input, const char *name,
                   struct validation *validation)
{
    struct error error = {0};
    struct reader reader;
    reader_from_memory(&reader, input->bytes, input->length, &error);
    reader.source.name = name;
    *validation = (struct validation){0};
    validate_input(problem, &reader, validation);
    reader_close(&reader);
}
