// The part of a report that follows a time-out: what was timed, and which input is shown.
#include <inttypes.h>
#include <stdio.h>

#include "cli/judging.h"

static void put_timing(struct text *out, const char *label, struct timing timing)
{
    if (!timing.cases.count)
        return;
    text_print(out, "  %-26s %s%.3f s", label, timing.was_stopped ? "stopped after " : "",
               timing.seconds);
    if (timing.runs > 1) // each has its own start-up
        text_print(out, ", in %" PRIu32 " runs", timing.runs);
    text_put(out, "\n");
}

static void put_cases(struct text *out, const struct problem *problem, struct timing timing)
{
    char label[64];
    size_t first = timing.cases.first + 1, count = timing.cases.count;
    if (count == 1)
        snprintf(label, sizeof label, "%s %zu", problem->case_name, first);
    else
        snprintf(label, sizeof label, "%s %zu to %zu", problem->practice->cases_name, first,
                 first + count - 1);
    put_timing(out, label, timing);
}

void put_timings(struct text *out, const struct problem *problem, const struct trial *failure,
                 const struct timings *timings)
{
    size_t timed =
        timings->finished.cases.count + timings->next.cases.count + timings->last.cases.count;
    size_t others = failure->comparison.cases - timed;
    text_put(out, "\nTimed apart:\n");
    put_timing(out, "the smallest legal input", timings->smallest);
    put_cases(out, problem, timings->finished);
    put_cases(out, problem, timings->next);
    put_cases(out, problem, timings->last);
    put_timing(out, "the whole input again", timings->whole);
    if (timed && others)
        text_print(out, "The other %zu %s not timed.\n", others, others == 1 ? "was" : "were");
}

void put_title_of_part(struct text *out, const struct problem *problem,
                       const struct timings *timings)
{
    const struct run *run = &timings->part.run;
    bool was_stopped = run->ending == TIMED_OUT;
    if (timings->part_role == PART_WHOLE) {
        text_put(out, "\nInput");
        return;
    }
    text_put(out, "\nThe ");
    if (timings->part_role == PART_SMALLEST_INPUT)
        text_put(out, "smallest legal input");
    else if (timings->part_role == PART_SLOW_TOGETHER)
        text_print(out, "fewest %s found to be slow together", problem->practice->cases_name);
    else if (timings->part_role == PART_SLOW_WORDS)
        text_print(out, "slow words of %s %" PRIu32, problem->case_name, timings->slowest_case);
    else if (was_stopped)
        text_put(out, "slowest part");
    else
        text_print(out, "slowest %s that was timed alone", problem->case_name);
    text_print(out, ", %s %.3f s", was_stopped ? "stopped after" : "which took", run->seconds);
}
