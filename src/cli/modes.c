// The practice modes, each written once for every problem.
#include <inttypes.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/terminal.h"
#include "cli/report.h"
#include "cli/sets.h"

static void explain(const struct problem *problem, struct reader *reader)
{
    const char *name = problem->case_name;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        text_print(&standard_output, "%s%c%s %" PRIu32 "\n", cases.number > 1 ? "\n" : "",
                   capital(*name), name + 1, cases.number);
        problem->practice->explain(cases.puzzle, &(struct view){0}, &standard_output);
        problem->answer(cases.puzzle, cases.number, &standard_output);
        show_progress("%s %" PRIu32 " of %" PRIu32, name, cases.number, cases.count);
    }
    close_cases(&cases);
}

void validate(struct job *job, const struct problem *problem, const char *path)
{
    struct reader reader;
    if (job_open(job, &reader, path))
        audit_input(problem, &reader, &(struct audit){.is_strict = true});
    job_close(job, &reader);
}

// Reads on to the end, since an item missing from the case may show only later.
static void extract(struct job *job, const struct problem *problem, struct reader *reader)
{
    uint64_t wanted = job->options.extract;
    struct cases cases;
    for (open_cases(&cases, problem, reader); read_next_case(&cases);) {
        if (cases.number == wanted) {
            write_head(problem, cases.puzzle, 1, &standard_output);
            problem->practice->write_case(cases.puzzle, 1, &standard_output);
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

bool check(struct job *job, const struct problem *problem, const char *path, const char *output,
           struct comparison *comparison)
{
    struct reader reader;
    if (job_open(job, &reader, path))
        compare_with_file(problem, &reader, output, job->options.judge.ignore_space, comparison);
    job_close(job, &reader);
    return !failed(&job->error);
}

static void run_check(struct job *job, const struct problem *problem)
{
    struct comparison comparison = {0};
    if (check(job, problem, job->options.file, job->options.output, &comparison)) {
        report_check(problem, &comparison);
        job_add_status(job, comparison.verdict == ACCEPTED ? STATUS_OK : STATUS_WRONG);
    }
    text_free(&comparison.explanation);
}

// Whether standard input is a file or a pipe with something in it.
static bool has_waiting_input(void)
{
    struct stat status;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (fstat(STDIN_FILENO, &status) != 0)
        return false;
    if (S_ISFIFO(status.st_mode))
        return poll(&input, 1, 0) > 0 && input.revents & POLLIN;
    return S_ISREG(status.st_mode) && status.st_size > 0;
}

bool judge_one_file(struct job *job, struct judging *judging, const char *path,
                    struct findings *findings)
{
    struct reader reader;
    note_input(judging, path);
    bool is_tested = job_open(job, &reader, path) && test_on_file(judging, &reader, findings);
    job_close(job, &reader);
    return is_tested;
}

static void run_judge(struct job *job, const struct problem *problem)
{
    const char *path = job->options.file;
    struct judging judging;
    struct findings findings = {0};
    if (start_judging(&judging, problem, &job->options.judge, &job->error) &&
        (path ? judge_one_file(job, &judging, path, &findings)
              : test_on_suite(&judging, &findings))) {
        if (findings.failure.verdict == ACCEPTED) {
            report_acceptance(&judging, &findings.as_saved);
        } else if (investigate(&judging, &findings)) {
            report_failure(&judging, &findings);
            job_add_status(job, STATUS_WRONG);
        }
        if (!path && has_waiting_input())
            show_message(
                " note: standard input was not read; to judge on it, give - as FILE: --judge - -- COMMAND");
    }
    findings_free(&findings);
    stop_judging(&judging);
}

static void run_explain_or_extract(struct job *job, const struct problem *problem)
{
    struct reader reader;
    if (job_open(job, &reader, job->options.file)) {
        if (job->options.mode == MODE_EXPLAIN)
            explain(problem, &reader);
        else
            extract(job, problem, &reader);
    }
    job_close(job, &reader);
}

void run_practice_mode(struct job *job, const struct problem *problem)
{
    enum mode mode = job->options.mode;
    if (names_a_set(&job->options))
        run_on_set(job, problem);
    else if (mode == MODE_VALIDATE)
        validate(job, problem, job->options.file);
    else if (mode == MODE_GENERATE)
        run_generate(job, problem);
    else if (mode == MODE_CHECK)
        run_check(job, problem);
    else if (mode == MODE_JUDGE)
        run_judge(job, problem);
    else
        run_explain_or_extract(job, problem);
}
