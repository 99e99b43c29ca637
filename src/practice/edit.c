// Writes an input again in its clean form, with some of it left out or made simpler.
#include "practice/edit.h"

#include <assert.h>

#include "base/minmax.h"
#include "input/cases.h"
#include "practice/practice.h"

void write_head_and_count(const struct problem *problem, const struct case_data *current,
                          uint32_t cases, struct text *out)
{
    if (problem->practice->callbacks.write_head)
        problem->practice->callbacks.write_head(current, out);
    text_number(out, cases, '\n');
}

static size_t count_pieces(size_t length, size_t size)
{
    return (length + size - 1) / size;
}

static size_t half_of(size_t size)
{
    return (size + 1) / 2; // rounded up
}

size_t count_cuts(size_t length)
{
    size_t cuts = 0;
    for (size_t size = length; size > 1;) {
        size = half_of(size);
        cuts += count_pieces(length, size);
    }
    return cuts;
}

struct span nth_cut(size_t length, size_t number)
{
    assert(number < count_cuts(length));
    size_t size = half_of(length);
    while (number >= count_pieces(length, size)) {
        number -= count_pieces(length, size);
        size = half_of(size);
    }
    size_t first = number * size;
    return (struct span){.first = first, .count = smaller(size, length - first)};
}

static bool is_within(struct span span, uint32_t number)
{
    return number > span.first && number <= span.first + span.count;
}

static bool is_dropped(const struct edit *edit, uint32_t number)
{
    return edit->kept.count ? !is_within(edit->kept, number) : is_within(edit->dropped, number);
}

// gcpc2013 wants two boards or more, so a board that is kept alone is written twice.
static size_t count_copies(const struct edit *edit, const struct cases *cases)
{
    size_t fewest = smaller(cases->problem->case_count->statement_min, cases->count);
    bool may_repeat = edit->kept.count == 1 && !edit->just_once;
    return may_repeat ? larger(fewest, 1) : 1;
}

bool rewrite(const struct problem *problem, struct reader *reader, const struct edit *edit,
             struct text *out)
{
    const struct practice_callbacks *callbacks = &problem->practice->callbacks;
    bool drops_disputed = edit->drop_disputed && callbacks->remove_disputed;
    struct text body = {0};
    uint32_t kept = 0;
    bool has_step = !edit->simplified;

    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        if (is_dropped(edit, cases.number))
            continue;
        bool is_to_simplify = edit->simplified == cases.number || edit->simplified == EVERY_CASE;
        if (is_to_simplify && callbacks->simplify(cases.current, edit->step))
            has_step = true;
        if (drops_disputed && !callbacks->remove_disputed(cases.current))
            continue;
        for (size_t i = 0; i < count_copies(edit, &cases); i++) {
            kept++;
            callbacks->write_case(cases.current, kept, &body);
        }
    }
    // The head is written last, because simplifying a case may have changed the
    // word list in the head.
    out->length = 0;
    if (!failed(reader->error))
        write_head_and_count(problem, cases.current, kept, out);
    text_append(out, &body);
    text_free(&body);
    return close_cases(&cases) && has_step;
}
