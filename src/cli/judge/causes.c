// No cause can be seen from outside a program. So a report says what was observed, and lists the
// usual causes of each observation.
#include "cli/judge/causes.h"

#include "base/memory.h"

// A sentence for each observation that the report does not print elsewhere.
static const struct {
    unsigned observations;
    const char *words;
} descriptions[] = {
    {NO_OUTPUT | SILENT_CRASH, "it gave no output, on any input that was tried"},
    {SAME_OUTPUT, "it printed the same on every input that was tried"},
    {OTHER_TEXT, "the right answers are there, among other text"},
    {FAIL_TOGETHER, "each of these cases passes alone, but they fail together"},
    {NO_END_AFTER_ANSWERS, "it printed every right answer, and did not end"},
    {SMALLEST_TIMED_OUT, "it did not finish on the smallest legal input"},
};

// In the order of the report. The causes of SLOW depend on the problem: see put_slow_causes.
static const struct {
    unsigned observations; // a bit for each observation that this cause may explain
    const char *cause;
} causes[] = {
    {SILENT_CRASH, "a bad pointer or index, as from a scanf without its &"},
    {SILENT_CRASH, "a file opened in place of standard input, as by a leftover freopen"},
    {NO_OUTPUT, "a file opened in place of standard input or output, as by a leftover freopen"},
    {NO_OUTPUT, "output that is never flushed"},
    {NO_OUTPUT, "a program that ends before it prints"},
    {LONG_INPUT, "an array that is too small"},
    {LONG_INPUT, "a number that overflows"},
    {NO_END_AFTER_ANSWERS,
     "a loop that goes on after the last case, as one that waits for more input"},
    {NO_END_AFTER_ANSWERS, "a thread that is still running"},
    {SMALLEST_TIMED_OUT, "a loop that never ends, as one that reads past the end of the input"},
    {SMALLEST_TIMED_OUT | SAME_OUTPUT, "a file opened in place of standard input"},
    {SMALLEST_TIMED_OUT, "a slow start, such as a table that is filled first"},
    {SLOW_ONCE, "a busy machine"},
    {SAME_OUTPUT, "an input written into the program"},
    {TOO_MUCH_OUTPUT, "a loop that never ends"},
    {TOO_MUCH_OUTPUT, "a count that was never read, as after a leftover freopen"},
    {BYTE_ORDER_MARK, "a byte order mark: this output starts with one, \\xef\\xbb\\xbf"},
    {OTHER_TEXT, "a prompt"},
    {OTHER_TEXT, "a debugging line, which belongs on standard error"},
    {OTHER_TEXT, "an answer that is printed twice"},
    {FAIL_TOGETHER, "state that is not reset"},
    {FAIL_TOGETHER, "a memo key that two states share"},
    {FAIL_TOGETHER, "an item that is read only once, or only in part"},
    {NOT_REPEATABLE, "a variable that is never set, as after a failed read"},
    {NOT_REPEATABLE, "the order of a set or a hash table"},
    {NOT_REPEATABLE, "the clock or chance"},
};

const char *take_description(unsigned *observed)
{
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        if (*observed & descriptions[i].observations) {
            *observed &= ~descriptions[i].observations;
            return descriptions[i].words;
        }
    }
    return NULL;
}

void put_descriptions(struct text *out, unsigned observed)
{
    for (size_t i = 0; i < COUNT_OF(descriptions); i++)
        if (observed & descriptions[i].observations)
            text_print(out, "Also, %s.\n", descriptions[i].words);
}

static void put_cause(struct text *out, const char *cause)
{
    text_print(out, "  - %s\n", cause);
}

static void put_slow_causes(struct text *out, const struct trial_settings *settings,
                            const struct trial *shown)
{
    const struct practice *practice = settings->problem->practice;
    for (size_t i = 0; i < MOST_SLOW_CAUSES && practice->wording.slow_causes[i]; i++)
        put_cause(out, practice->wording.slow_causes[i]);
    bool may_have_worst_inputs = is_on_files(settings) || tries_worst_inputs(settings);
    if (practice->wording.worst_input_cause && may_have_worst_inputs)
        put_cause(out, practice->wording.worst_input_cause);
    if (shown->run.ending == TIMED_OUT)
        put_cause(out, "a loop that never ends");
    put_cause(out, "a slow language or a busy machine; --time-limit gives more time");
}

void put_causes(struct text *out, const struct trial_settings *settings,
                const struct diagnosis *diagnosis)
{
    if (diagnosis->observed)
        text_put(out, "The usual causes are:\n");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (diagnosis->observed & causes[i].observations)
            put_cause(out, causes[i].cause);
    if (diagnosis->observed & SLOW)
        put_slow_causes(out, settings, &diagnosis->shown);
}
