// The practice modes, each written once for every problem.
#include <inttypes.h>

#include "base/terminal.h"
#include "cli/job.h"

typedef void reading_mode(struct job *job, const struct problem *problem, struct reader *reader);

static void run_explain(struct job *job, const struct problem *problem, struct reader *reader)
{
    (void)job;
    const char *name = problem->case_name;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        text_print(&standard_output, "%s%c%s %" PRIu32 "\n", cases.number > 1 ? "\n" : "",
                   capital(*name), name + 1, cases.number);
        problem->practice->explain(cases.state, &(struct view){0}, &standard_output);
        problem->answer(cases.state, cases.number, &standard_output);
        show_progress("%s %" PRIu32 " of %" PRIu32, name, cases.number, cases.count);
    }
    close_cases(&cases);
}

static void run_validate(struct job *job, const struct problem *problem, struct reader *reader)
{
    (void)job;
    reader_be_strict(reader);
    read_through(problem, reader);
}

// Reads on to the end, since an item missing from the case may show only later.
static void run_extract(struct job *job, const struct problem *problem, struct reader *reader)
{
    uint64_t wanted = job->options.extract;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        if (cases.number == wanted) {
            write_head(problem, cases.state, 1, &standard_output);
            problem->practice->write_case(cases.state, 1, &standard_output);
        }
    }
    if (close_cases(&cases) && wanted > cases.count)
        fail(&job->error, "there is no %s %" PRIu64 ": the input has %" PRIu32, problem->case_name,
             wanted, cases.count);
}

static void run_generate(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    uint32_t least = problem->case_count->statement_min, most = problem->case_count->statement_max;
    if (options->has_cases && (options->cases < least || options->cases > most)) {
        fail(&job->error, "the statement of %s allows --cases from %" PRIu32 " to %" PRIu32,
             problem->name, least, most);
        return;
    }
    struct rng rng = {options->judge.seed};
    struct plan plan = usual_plan(problem, options->judge.kind, &rng);
    if (options->has_cases) {
        plan.cases = (uint32_t)options->cases;
        plan.scale = SCALE_FULL;
    }
    generate(problem, &plan, &standard_output);
}

static void run_check(struct job *job, const struct problem *problem, struct reader *reader)
{
    struct reader output;
    struct comparison comparison = {0};
    if (reader_open(&output, job->options.output, &job->error) &&
        compare(problem, reader, &output, &comparison)) {
        report_check(problem, &comparison);
        job->status = comparison.verdict == ACCEPTED ? STATUS_OK : STATUS_WRONG;
    }
    text_free(&comparison.explanation);
    reader_close(&output);
}

static void run_judge(struct job *job, const struct problem *problem, struct reader *reader)
{
    if (!judge(problem, &job->options.judge, reader, &job->error))
        job->status = STATUS_WRONG;
}

static void run_on_file(struct job *job, const struct problem *problem, reading_mode *mode)
{
    struct reader reader;
    if (job_open(job, &reader, job->options.file))
        mode(job, problem, &reader);
    job_close(job, &reader);
}

void run_practice_mode(struct job *job, const struct problem *problem)
{
    enum mode mode = job->options.mode;
    if (mode == MODE_EXPLAIN)
        run_on_file(job, problem, run_explain);
    else if (mode == MODE_VALIDATE)
        run_on_file(job, problem, run_validate);
    else if (mode == MODE_EXTRACT)
        run_on_file(job, problem, run_extract);
    else if (mode == MODE_GENERATE)
        run_generate(job, problem);
    else if (mode == MODE_CHECK)
        run_on_file(job, problem, run_check);
    else if (job->options.file)
        run_on_file(job, problem, run_judge);
    else
        run_judge(job, problem, NULL);
}
