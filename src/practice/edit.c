#include "practice/edit.h"

#include "base/memory.h"
#include "input/cases.h"

bool nth_cut(size_t length, size_t *step, struct span *cut)
{
    for (size_t size = length; size > 1;) {
        size = (size + 1) / 2;
        size_t pieces = (length + size - 1) / size;
        if (*step < pieces) {
            *cut = (struct span){*step * size, smaller(size, length - *step * size)};
            return true;
        }
        *step -= pieces;
    }
    return false;
}

static bool is_dropped(const struct edit *edit, uint32_t number)
{
    if (edit->only)
        return number != edit->only;
    return number > edit->dropped.first && number <= edit->dropped.first + edit->dropped.count;
}

bool rewrite(const struct problem *problem, struct reader *reader, const struct edit *edit,
             struct text *out)
{
    const struct practice *practice = problem->practice;
    struct text body = text_in_memory(out->error);
    size_t copies = edit->only ? larger(problem->cases->statement_min, 1) : 1;
    uint32_t kept = 0;
    bool has_step = !edit->simplified;

    struct cases input;
    for (open_cases(&input, problem, reader); read_next_case(&input);) {
        if (is_dropped(edit, input.number))
            continue;
        if (edit->simplified == input.number || edit->simplified == EVERY_CASE)
            has_step |= practice->simplify(input.state, edit->step);
        if (edit->drop_disputed && practice->is_disputed && practice->is_disputed(input.state))
            continue;
        for (size_t i = 0; i < copies; i++)
            practice->write_case(input.state, ++kept, &body);
    }
    // The head comes last, because a step may have changed it.
    out->length = 0;
    if (!failed(reader->error))
        write_head(problem, input.state, kept, out);
    text_add(out, body.bytes, body.length);
    text_free(&body);
    return close_cases(&input) && has_step;
}
