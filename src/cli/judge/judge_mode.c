// --judge: tests a solution on generated inputs or on files, and reports.
#include "cli/judge/judge_mode.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output.h"
#include "cli/find_files.h"
#include "cli/judge/acceptance.h"
#include "cli/judge/failure.h"
#include "cli/judge/repeat.h"
#include "cli/judge/save.h"
#include "practice/generate_input.h"

// The solution's output is compared with the right answers, and not with the answer files. So a
// wrong answer file is only pointed out.
static void point_out_answer_files(const struct trial_settings *settings, struct test_file *file)
{
    for (struct answer_files answers = {0}; next_answer_file(file->path, &answers);) {
        struct error error = {0};
        struct reader input;
        struct comparison comparison = {0};
        bool is_compared = reader_open(&input, file->path, &error) &&
                           compare_files(settings->problem, &input, answers.path,
                                         settings->ignore_space, &comparison, NULL);
        if (!is_compared)
            remark_on_answer_file(file, answers.path, "cannot be read");
        else if (comparison.verdict != ACCEPTED)
            remark_on_wrong_answers(file, answers.path, &comparison);
        reader_close(&input);
        comparison_free(&comparison);
    }
}

// Returns whether the file was tested.
static bool judge_file(struct job *job, struct judging *judging, struct test_file *file)
{
    struct reader reader;
    struct file_result result;
    bool had_failure = judging->totals.failure.verdict != ACCEPTED;
    uint64_t earlier_runs = judging->settings.runner->runs;
    bool is_tested = job_open(job, &reader, file->path) &&
                     test_on_file(&judging->settings, &reader, &judging->totals, &result);
    job_close(job, &reader);
    // An error of the runner does not name the file, as one of the reader does.
    bool has_runner_failed = !is_tested && judging->settings.runner->runs > earlier_runs;
    if (has_runner_failed && judging->set.is_listed)
        add_advice(&job->error, "%s was not tested", file->path);
    if (!is_tested)
        return false;
    if (!had_failure)
        judging->file = result;
    file->verdict = result.verdict;
    file->seconds = result.seconds;
    file->peak_kib = result.peak_kib;
    if (result.is_run_as_saved)
        text_print(&file->remarks, "; cleaned, and as saved: %s", verdict_names[result.as_saved]);
    if (result.verdict != ACCEPTED && failed(&result.validation.content))
        text_put(&file->remarks, "; breaks the statement");
    if (judging->set.is_listed)
        point_out_answer_files(&judging->settings, file);
    return true;
}

// Judges each file, and prints a line for each. Returns whether any file was tested.
static bool judge_files(struct job *job, struct judging *judging)
{
    struct runner *runner = judging->settings.runner;
    bool has_tested = false;
    judging->set = list_inputs(job);
    runner->activity = judging->set.activity;
    for (struct test_file *file = next_file(job, &judging->set); file;
         file = next_file(job, &judging->set)) {
        if (judge_file(job, judging, file))
            has_tested = true;
        if (runner->is_broken)
            return false;
    }
    report_set(&judging->set, true);
    return has_tested;
}

static void report(struct job *job, const struct judging *judging)
{
    if (judging->totals.failure.verdict == ACCEPTED) {
        report_acceptance(&standard_output, judging);
        return;
    }
    set_result_so_far(verdict_names[judging->totals.failure.verdict]);
    struct findings findings = investigate(&judging->settings, &judging->totals);
    set_result_so_far(NULL);
    if (!failed(&job->error)) {
        struct report failure = report_failure(judging, &findings);
        if (job->options.save)
            save_input(&failure.help, judging, &findings);
        put_command(&failure.help, judging);
        print_report(&failure);
    }
    job_add_status(job, STATUS_WRONG);
    findings_free(&findings);
}

// Whether standard input is a file or a pipe with something in it.
static bool has_waiting_input(void)
{
    struct stat status;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (fstat(STDIN_FILENO, &status) != 0)
        return false;
    if (S_ISFIFO(status.st_mode))
        return poll(&input, 1, 0) > 0 && (input.revents & POLLIN) != 0;
    return S_ISREG(status.st_mode) && status.st_size > 0;
}

static void test_and_report(struct job *job, struct judging *judging)
{
    if (job->options.file) {
        if (judge_files(job, judging))
            report(job, judging);
    } else if (test_on_suite(&judging->settings, &judging->totals)) {
        report(job, judging);
        if (has_waiting_input())
            show_message(
                "note: standard input was not read; to judge on it, give - as FILE: --judge - -- COMMAND");
    }
}

// By default the worst inputs are tried only if the real judge has such inputs, so that a solution
// which the real judge accepts is accepted here.
static unsigned kinds_to_try(const struct options *options, const struct problem *problem)
{
    if (options->file)
        return 0;
    if (options->has_kind)
        return 1U << options->kind;
    if (problem->practice->real_judge.has_worst_inputs)
        return CHEAP_KINDS | (1U << KIND_WORST);
    return CHEAP_KINDS;
}

void run_judge(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    struct runner runner;
    struct judging judging = {
        .job = job,
        .settings = {.problem = problem,
                     .runner = &runner,
                     .error = &job->error,
                     .time_limit = options->time_limit,
                     .long_time_limit = options->long_time_limit,
                     .memory_limit = options->memory_limit,
                     .ignore_space = options->ignore_space,
                     .seed = options->seed,
                     .kinds = kinds_to_try(options, problem),
                     .deadline = NO_DEADLINE},
    };
    bool is_ready = start_runner(&runner, options->command, &job->error) &&
                    check_save(options, &runner.command, &job->error);
    if (is_ready)
        test_and_report(job, &judging);
    test_totals_free(&judging.totals);
    file_set_free(&judging.set);
    stop_runner(&runner);
}
