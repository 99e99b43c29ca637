// The part of a report that follows a time-out: what was timed, and then the usual causes.
#include <inttypes.h>
#include <stdio.h>

#include "cli/judging.h"

static void put_timing(struct text *out, const char *label, struct timing timing, const char *end)
{
    if (timing.cases.count)
        text_print(out, "  %-26s %s%.3f s%s\n", label, timing.was_stopped ? "stopped after " : "",
                   timing.seconds, end);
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
    put_timing(out, label, timing, count == 1 ? "" : " in all");
}

static void put_causes(struct text *out, const struct practice *practice,
                       const struct timings *timings)
{
    if (timings->part_kind == PART_SMALLEST_INPUT) {
        text_put(
            out,
            "\nThe usual causes are a slow start, a file read in place of standard input, and a loop that never ends.\n");
    } else if (timings->part_kind == PART_SLOW_TOGETHER) {
        text_print(out, "\nThe %s finish apart, but not together.\n" CAUSES_TOGETHER "\n",
                   practice->cases_name);
    } else if (!timings->rerun.differs) {
        text_print(out, "\n%s\n", practice->slow_causes);
        if (timings->part_kind != PART_WHOLE && timings->part.run.ending == TIMED_OUT)
            text_put(out, "Where a part was stopped, a loop that never ends is another.\n");
    }
}

void put_timings(struct text *out, const struct problem *problem, const struct trial *failure,
                 const struct timings *timings)
{
    size_t timed =
        timings->finished.cases.count + timings->next.cases.count + timings->last.cases.count;
    size_t others = failure->comparison.cases - timed;
    text_put(out, "\nTimed apart:\n");
    put_timing(out, "the smallest legal input", timings->smallest, "");
    put_cases(out, problem, timings->finished);
    put_cases(out, problem, timings->next);
    put_cases(out, problem, timings->last);
    put_timing(out, "the whole input again", timings->whole, "");
    if (timed && others)
        text_print(out, "The other %zu %s not timed.\n", others, others == 1 ? "was" : "were");
    put_causes(out, problem->practice, timings);
}

void put_title_of_part(struct text *out, const struct problem *problem,
                       const struct timings *timings)
{
    const struct run *run = &timings->part.run;
    bool was_stopped = run->ending == TIMED_OUT;
    if (timings->part_kind == PART_WHOLE) {
        text_put(out, "\nInput:\n");
        return;
    }
    text_put(out, "\nThe ");
    if (timings->part_kind == PART_SMALLEST_INPUT)
        text_put(out, "smallest legal input");
    else if (timings->part_kind == PART_SLOW_TOGETHER)
        text_print(out, "fewest %s found to be slow together", problem->practice->cases_name);
    else if (timings->part_kind == PART_SLOW_WORDS)
        text_print(out, "slow words of %s %" PRIu32, problem->case_name, timings->slowest_case);
    else if (was_stopped)
        text_put(out, "slowest part");
    else
        text_print(out, "slowest %s that was timed alone", problem->case_name);
    text_print(out, ", %s %.3f s:\n", was_stopped ? "stopped after" : "which took", run->seconds);
}
