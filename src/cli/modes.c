// Runs the practice mode that was chosen. The short modes are here too: --explain, --validate,
// --extract and --generate.
#include "cli/modes.h"

#include <inttypes.h>

#include "base/output.h"
#include "base/terminal.h"
#include "cli/check_mode.h"
#include "cli/judge/judge_mode.h"
#include "cli/sets.h"
#include "input/cases.h"
#include "practice/edit.h"
#include "practice/generate_input.h"

static void explain_cases(const struct problem *problem, struct reader *reader)
{
    const char *name = problem->case_name;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        if (cases.number > 1)
            text_put(&standard_output, "\n");
        text_print(&standard_output, "%c%s %" PRIu32 "\n", capital(*name), name + 1, cases.number);
        problem->practice->callbacks.explain(cases.current, &(struct view){0}, &standard_output);
        problem->answer(cases.current, cases.number, &standard_output);
        show_progress("%s %" PRIu32 " of %" PRIu32, name, cases.number, cases.count);
    }
    close_cases(&cases);
}

static void run_validate(struct job *job, const struct problem *problem)
{
    struct file_set set = list_inputs(job);
    for (const struct test_file *file = next_file(job, &set); file; file = next_file(job, &set)) {
        struct reader reader;
        if (job_open(job, &reader, file->path))
            validate_input(problem, &reader, &(struct validation){.is_strict = true});
        job_close(job, &reader);
    }
    file_set_free(&set);
}

// Reads on to the end, since an item missing from the case may show only later.
static void extract(struct job *job, const struct problem *problem, struct reader *reader)
{
    uint64_t wanted = job->options.extract;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        if (cases.number == wanted) {
            write_head_and_count(problem, cases.current, 1, &standard_output);
            problem->practice->callbacks.write_case(cases.current, 1, &standard_output);
        }
    }
    if (close_cases(&cases) && wanted > cases.count)
        fail(&job->error, "there is no %s %" PRIu64 ": the input has %" PRIu32, problem->case_name,
             wanted, cases.count);
}

static void run_generate(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    uint32_t least = problem->case_count->statement_min;
    uint32_t most = problem->case_count->statement_max;
    bool is_allowed = options->cases >= least && options->cases <= most;
    if (options->has_cases && !is_allowed) {
        fail(&job->error, "the statement of %s allows --cases from %" PRIu32 " to %" PRIu32,
             problem->name, least, most);
        return;
    }
    struct rng rng = {.state = options->seed};
    struct plan plan = usual_plan(problem, options->kind, &rng);
    if (options->has_cases) {
        plan.cases = (uint32_t)options->cases;
        plan.scale = SCALE_FULL;
    }
    generate(problem, &plan, &standard_output);
}

static void run_explain_or_extract(struct job *job, const struct problem *problem)
{
    struct reader reader;
    if (job_open(job, &reader, job->options.file)) {
        if (job->options.mode == MODE_EXPLAIN)
            explain_cases(problem, &reader);
        else
            extract(job, problem, &reader);
    }
    job_close(job, &reader);
}

void run_practice_mode(struct job *job, const struct problem *problem)
{
    enum mode mode = job->options.mode;
    if (mode == MODE_VALIDATE)
        run_validate(job, problem);
    else if (mode == MODE_GENERATE)
        run_generate(job, problem);
    else if (mode == MODE_CHECK)
        run_check(job, problem);
    else if (mode == MODE_JUDGE)
        run_judge(job, problem);
    else
        run_explain_or_extract(job, problem);
}
