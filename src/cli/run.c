// The main job of both programs: for each case of the input, read it and print its answer.
#include "cli/run.h"

#include <inttypes.h>

#include "base/output.h"
#include "base/terminal.h"
#include "cli/modes.h"
#include "input/cases.h"

// `problem` says how to read and answer one case; boggle/formats/uva11283.c is an example.
// Bad input ends the loop, after the answers to the cases before it.
static void answer_cases(const struct problem *problem, struct reader *reader)
{
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        problem->answer(cases.current, cases.number, &standard_output);
        if (terminal.shows_progress)
            show_progress("%s %" PRIu32 " of %" PRIu32, problem->case_name, cases.number,
                          cases.count);
    }
    close_cases(&cases);
}

void run_problem(struct job *job, const struct problem *problem)
{
    if (job->options.mode == MODE_ANSWER) {
        struct reader reader;
        if (job_open(job, &reader, job->options.file))
            answer_cases(problem, &reader);
        job_close(job, &reader);
    } else {
        run_practice_mode(job, problem);
    }
}
