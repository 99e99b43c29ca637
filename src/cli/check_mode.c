// --check: compares an output file, or each answer file of a folder, with the right answers.
#include "cli/check_mode.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/output.h"
#include "cli/evidence.h"
#include "cli/find_files.h"
#include "cli/report.h"
#include "practice/practice.h"

// The result for one output.
struct checked {
    struct comparison comparison;
    struct validation validation; // how the input breaks the statement
    char name[PATH_SIZE];         // what the report calls the output
};

struct checker {
    struct job *job;
    const struct problem *problem;
    struct checked shown; // the first failure, or else the latest file
    bool has_wrong_items; // whether some output would fail with --ignore-space too
};

// Puts the result for one output on its input's line of the report.
static void record_verdict(struct test_file *file, const char *output,
                           const struct comparison *comparison)
{
    if (comparison->verdict != ACCEPTED)
        remark_on_wrong_answers(file, output, comparison);
    else if (comparison->lacks_last_line_end)
        remark_on_answer_file(file, output, "has no last line end");
    if (file->verdict == ACCEPTED)
        file->verdict = comparison->verdict;
}

// Takes over `latest`, and keeps it for the report unless there is a failure to show already.
static void keep_or_free(struct checker *checker, struct checked *latest)
{
    if (checker->shown.comparison.verdict == ACCEPTED) {
        comparison_free(&checker->shown.comparison);
        checker->shown = *latest;
    } else {
        comparison_free(&latest->comparison);
    }
}

// Compares one output with the right answers to one input.
static void check(struct checker *checker, struct test_file *file, const char *output)
{
    struct job *job = checker->job;
    struct checked latest = {0};
    snprintf(latest.name, sizeof latest.name, "%s",
             is_standard_input(output) ? "Standard input" : output);
    struct reader reader;
    if (job_open(job, &reader, file->path))
        compare_files(checker->problem, &reader, output, job->options.ignore_space,
                      &latest.comparison, &latest.validation);
    job_close(job, &reader);
    if (failed(&job->error)) {
        comparison_free(&latest.comparison);
        return;
    }
    if (!latest.comparison.has_right_items)
        checker->has_wrong_items = true;
    record_verdict(file, output, &latest.comparison);
    keep_or_free(checker, &latest);
}

// An input may have several answer files, and then each must be right.
static void check_answer_files(struct checker *checker, struct test_file *file)
{
    bool has_answers = false;
    struct answer_files answers = {0};
    while (next_answer_file(file->path, &answers)) {
        has_answers = true;
        check(checker, file, answers.path);
    }
    if (!has_answers)
        fail(&checker->job->error, "%s has no answer file; put a NAME.out or NAME.ans beside it",
             file->path);
}

static void put_headline(struct text *out, const struct problem *problem,
                         const struct comparison *comparison)
{
    uint32_t differing = comparison->differing;
    uint32_t cases = comparison->cases;
    put_verdict(out, comparison->verdict);
    text_put(out, ": ");
    if (differing && !comparison->exceeds_output_limit)
        text_print(out, "%" PRIu32 " of %" PRIu32 " case%s differ%s, first %s %" PRIu32 ".\n",
                   differing, cases, plural(cases), differing == 1 ? "s" : "", problem->case_name,
                   comparison->first.number);
    else
        put_first_difference(out, problem, comparison);
}

static void report_difference(const struct checker *checker, const struct file_set *set)
{
    const struct problem *problem = checker->problem;
    const struct checked *shown = &checker->shown;
    struct report report = {0};
    put_headline(&report.verdict, problem, &shown->comparison);

    put_outputs(&report.evidence, &shown->comparison, shown->name, true);
    put_explanation(&report.evidence, problem, &shown->comparison);
    put_differing_lines(&report.differing_lines, &shown->comparison);

    struct text *help = &report.help;
    put_first_failure(help, set);
    put_difference_notes(help, problem, &shown->comparison, checker->has_wrong_items);
    put_violation(help, "The input breaks the statement, so a right solution may fail on it:",
                  &shown->validation.content);
    put_violation(help,
                  "The input's layout breaks the statement, so a right solution may misread it:",
                  &shown->validation.layout);
    if (shown->comparison.exceeds_output_limit)
        put_compiler_flags(help);
    put_problem(help, problem, false);
    print_report(&report);
}

static void report_match(struct text *out, const struct problem *problem,
                         const struct comparison *comparison)
{
    put_verdict(out, ACCEPTED);
    text_print(out, ": %" PRIu32 " case%s, all right.\n", comparison->cases,
               plural(comparison->cases));
    bool is_exact = problem->practice->real_judge.forgives == EXACT_SPACE;
    if (comparison->lacks_last_line_end)
        text_print(out, "The last line end is missing, which %s not forgive.\n",
                   is_exact ? "diff and --judge do" : "diff does");
}

void run_check(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    struct checker checker = {.job = job, .problem = problem};
    struct file_set set = {0};
    bool is_of_folder = names_folder(options->output);
    if (is_of_folder && options->file) {
        fail(&job->error, "--check takes one FOLDER and nothing more, but found %s", options->file);
        return;
    }
    if (names_folder(options->file)) {
        fail(&job->error,
             "cannot read %s: it is a folder; for its answer files, give --check FOLDER alone",
             options->file);
        return;
    }
    const char *input = options->file ? options->file : "-";
    add_path(job, &set, is_of_folder ? options->output : input);
    for (struct test_file *file = next_file(job, &set); file; file = next_file(job, &set)) {
        if (is_of_folder)
            check_answer_files(&checker, file);
        else
            check(&checker, file, options->output);
    }

    report_set(&set, false);
    if (first_failure(&set)) {
        report_difference(&checker, &set);
        job_add_status(job, STATUS_WRONG);
    } else if (!set.is_listed && job->status == STATUS_OK) {
        report_match(&standard_output, problem, &checker.shown.comparison);
    }
    comparison_free(&checker.shown.comparison);
    file_set_free(&set);
}
