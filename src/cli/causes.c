// No cause can be seen from outside a program. So a report says what was observed, and lists the
// usual causes of each observation.
#include "cli/judge_report.h"

#include "base/memory.h"

// A sentence for each observation that the report does not print elsewhere.
static const struct {
    enum observation observation;
    const char *words;
} descriptions[] = {
    {NO_OUTPUT, "it gave no output, on any input that was tried"},
    {SAME_OUTPUT, "it printed the same on every input that was tried"},
    {OTHER_TEXT, "the right answers are there, among other text"},
    {FAIL_TOGETHER, "each of these cases passes alone, but they fail together"},
};

// The causes of SLOW are each problem's own, and come after these.
static const struct {
    unsigned observations; // a bit for each observation that this cause may explain
    const char *cause;
} causes[] = {
    {NO_OUTPUT | SAME_OUTPUT | SMALLEST_TIMED_OUT,
     "a file opened in place of standard input or output, as by a leftover freopen"},
    {NO_OUTPUT, "output that is never flushed"},
    {NO_OUTPUT, "a program that ends before it prints"},
    {SAME_OUTPUT, "an input written into the program"},
    {SMALLEST_TIMED_OUT, "a slow start"},
    {TOO_MUCH_OUTPUT, "a loop that never ends"},
    {TOO_MUCH_OUTPUT, "a count that was never read, as after a leftover freopen"},
    {OTHER_TEXT, "a prompt"},
    {OTHER_TEXT, "a debugging line, which belongs on standard error"},
    {OTHER_TEXT, "an answer that is printed twice"},
    {BYTE_ORDER_MARK, "a byte order mark: this output starts with one, \\xef\\xbb\\xbf"},
    {FAIL_TOGETHER, "state that is not reset"},
    {FAIL_TOGETHER, "a memo key that two states share"},
    {FAIL_TOGETHER, "an item that is read only once, or only in part"},
    {NOT_REPEATABLE, "a variable that is never set, as after a failed read"},
    {NOT_REPEATABLE, "the order of a set or a hash table"},
    {NOT_REPEATABLE, "the clock or chance"},
    {SLOW_ONCE, "a busy machine"},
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
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (observed & causes[i].observations)
            text_print(out, "  - %s\n", causes[i].cause);
    for (size_t i = 0; observed & SLOW && i < MOST_SLOW_CAUSES && practice->slow_causes[i]; i++)
        text_print(out, "  - %s\n", practice->slow_causes[i]);
    if (observed & SHRUNK_TIMED_OUT)
        text_put(out, "  - a loop that never ends\n");
}
