#include "cli/run.h"

#include <inttypes.h>

#include "input/cases.h"
#include "practice/compare.h"
#include "practice/generate.h"
#include "practice/judge.h"
#include "practice/report.h"

static void explain_case(struct job *job, const struct cases *input)
{
    const char *name = input->problem->case_name;
    struct view view = {.colour = job->colour};
    text_print(&job->out, "%s%c%s %" PRIu32 "\n", input->number > 1 ? "\n" : "", capital(*name),
               name + 1, input->number);
    input->problem->practice->explain(input->state, &view, &job->out);
}

static void run_answer(struct job *job, const struct problem *problem)
{
    struct cases input;
    for (open_cases(&input, problem, &job->reader); read_next_case(&input);) {
        if (job->options.mode == MODE_EXPLAIN)
            explain_case(job, &input);
        problem->answer(input.state, input.number, &job->out);
        if (job->progress.enabled)
            progress_show(&job->progress, "%s %" PRIu32 " of %" PRIu32, problem->case_name,
                          input.number, input.cases);
    }
    close_cases(&input);
}

static void run_validate(struct job *job, const struct problem *problem)
{
    reader_be_strict(&job->reader);
    read_through(problem, &job->reader);
}

// Reads on to the end, since an item missing from the case may show only later.
static void run_extract(struct job *job, const struct problem *problem)
{
    uint64_t wanted = job->options.extract;
    struct cases input;
    for (open_cases(&input, problem, &job->reader); read_next_case(&input);) {
        if (input.number == wanted) {
            write_head(problem, input.state, 1, &job->out);
            problem->practice->write_case(input.state, 1, &job->out);
        }
    }
    if (close_cases(&input) && wanted > input.cases)
        fail(&job->error, "there is no %s %" PRIu64 ": the input has %" PRIu32, problem->case_name,
             wanted, input.cases);
}

static void run_generate(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    const struct field *bounds = problem->cases;
    if (options->has_cases &&
        (options->cases < bounds->statement_min || options->cases > bounds->statement_max)) {
        fail(&job->error, "the statement of %s allows --cases from %" PRIu32 " to %" PRIu32,
             problem->name, bounds->statement_min, bounds->statement_max);
        return;
    }
    struct rng rng = {options->seed};
    struct plan plan = usual_plan(problem, options->kind, &rng);
    if (options->has_cases) {
        plan.cases = (uint32_t)options->cases;
        plan.scale = SCALE_FULL;
    }
    generate(problem, &plan, &job->out);
}

static void run_check(struct job *job, const struct problem *problem)
{
    struct reader output;
    struct comparison comparison = {.explanation = text_in_memory(&job->error)};
    if (reader_open(&output, job->options.output, &job->error) &&
        compare(problem, &job->reader, &output, job->colour, &comparison)) {
        report_check(job, problem, &comparison);
        job->found_wrong = comparison.verdict != ACCEPTED;
    }
    text_free(&comparison.explanation);
    reader_close(&output);
}

void run_mode(struct job *job, const struct problem *problem)
{
    enum mode mode = job->options.mode;
    bool reads_file = mode == MODE_JUDGE ? job->options.file != NULL : mode != MODE_GENERATE;
    if (reads_file && !job_open_file(job))
        return;
    switch (mode) {
    case MODE_VALIDATE:
        run_validate(job, problem);
        break;
    case MODE_EXTRACT:
        run_extract(job, problem);
        break;
    case MODE_GENERATE:
        run_generate(job, problem);
        break;
    case MODE_CHECK:
        run_check(job, problem);
        break;
    case MODE_JUDGE:
        run_judge(job, problem);
        break;
    default:
        run_answer(job, problem);
    }
}
