// No cause can be seen from outside a program. So a report says what was observed, and lists the
// usual causes of each observation. None takes another's causes away.
#include "cli/judging.h"

#include "base/memory.h"

// Those that the rest of the report does not show.
static const struct {
    enum observation observation;
    const char *words;
} descriptions[] = {
    {NO_OUTPUT, "it gave no output, on any input that was tried"},
    {SAME_OUTPUT, "it printed the same on every input that was tried"},
    {OTHER_TEXT, "the right answers are there, among other text"},
    {FAIL_TOGETHER, "each of these cases passes alone, but they fail together"},
    {SLOW_TOGETHER, "the cases finish apart, but not together"},
};

// The causes of SLOW are each problem's own.
static const struct {
    unsigned observations; // a bit for each that this cause may explain
    const char *cause;
} causes[] = {
    {CASE_STOPPED, "a loop that never ends"},
    {SMALLEST_STOPPED, "a slow start"},
    {SMALLEST_STOPPED | SAME_OUTPUT | NO_OUTPUT,
     "a file read in place of standard input, as by a leftover freopen"},
    {SAME_OUTPUT | NO_OUTPUT, "an input written into the program"},
    {FAIL_TOGETHER | SLOW_TOGETHER, "state that is not reset"},
    {FAIL_TOGETHER | SLOW_TOGETHER, "a memo key that two states share"},
    {FAIL_TOGETHER | SLOW_TOGETHER, "an item that is read only once, or only in part"},
    {NOT_REPEATABLE, "a variable that is never set, as after a failed read"},
    {NOT_REPEATABLE, "the order of a set or a hash table"},
    {NOT_REPEATABLE, "the clock or chance"},
    {SLOW_ONCE, "a busy machine, or a slow first start"},
    {OTHER_TEXT, "a prompt"},
    {OTHER_TEXT, "a debugging line, which belongs on standard error"},
    {OTHER_TEXT, "an answer that is printed twice"},
};

const char *describe_next(unsigned *observed)
{
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        if (*observed & descriptions[i].observation) {
            *observed ^= descriptions[i].observation;
            return descriptions[i].words;
        }
    }
    return NULL;
}

void put_causes(struct text *out, const struct practice *practice, unsigned observed)
{
    if (observed)
        text_put(out, "The usual causes are:\n");
    for (size_t i = 0; observed & SLOW && i < MOST_SLOW_CAUSES && practice->slow_causes[i]; i++)
        text_print(out, "  - %s\n", practice->slow_causes[i]);
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (observed & causes[i].observations)
            text_print(out, "  - %s\n", causes[i].cause);
}
