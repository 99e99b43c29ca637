// Runs --validate, --check or --judge on every file of a set, and reports on them all.
#include "cli/sets.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/terminal.h"
#include "cli/report.h"

static const char *const answer_endings[] = {"out", "ans"};
static const char not_tested[] = "Not tested";

struct set_run {
    struct job *job;
    const struct problem *problem;
    struct file_set set;
    const struct test_file *first_failure;
    struct judging judging;
    struct findings findings; // on the first failure; --check uses only its comparison
    struct findings latest;
    struct text remark, answer_path; // strings, about the current file
    char activity[64];
};

// Tests one file. Sets its verdict, or else the job's error.
typedef void file_test(struct set_run *run, struct test_file *file);

static void test_every_file(struct set_run *run, file_test *test)
{
    for (size_t i = 0; i < run->set.count && !run->judging.cannot_run; i++) {
        struct test_file *file = &run->set.files[i];
        if (file->is_untested)
            continue;
        snprintf(run->activity, sizeof run->activity, "file %zu of %zu", i + 1, run->set.count);
        show_progress("%s", run->activity);
        run->remark.length = 0;
        test(run, file);
        file->is_untested = failed(&run->job->error);
        job_show_error(run->job);
        if (run->remark.length)
            file->remark = copy_string(run->remark.bytes);
        if (!file->is_untested && file->verdict != ACCEPTED && !run->first_failure) {
            run->first_failure = file;
            run->findings = run->latest;
            run->latest = (struct findings){0};
        }
    }
}

static void validate_file(struct set_run *run, struct test_file *file)
{
    validate(run->job, run->problem, file->path);
}

// Sets run->answer_path to the input's name with another ending, and returns whether that is there.
static bool find_answer_file(struct set_run *run, const char *input, const char *ending)
{
    if (!is_input_name(input))
        return false;
    run->answer_path.length = 0;
    text_print(&run->answer_path, "%.*s%s", (int)(strlen(input) - strlen("in")), input, ending);
    return access(run->answer_path.bytes, F_OK) == 0;
}

static void remark_on_answer_file(struct set_run *run, const struct comparison *comparison)
{
    const char *path = run->answer_path.bytes, *slash = strrchr(path, '/');
    text_print(&run->remark, "; %s %s", slash ? slash + 1 : path,
               comparison ? "differs from the right answers" : "cannot be read");
    if (comparison && comparison->right_with_other_flags)
        text_print(&run->remark, ". " OTHER_FLAGS_FORMAT, comparison->other_flags,
                   comparison->right_with_other_flags, comparison->differing,
                   plural(comparison->differing));
}

// An input may have both kinds of answer file, and then both must be right.
static void check_file(struct set_run *run, struct test_file *file)
{
    bool has_answers = false;
    for (size_t i = 0; i < COUNT_OF(answer_endings) && file->verdict == ACCEPTED; i++) {
        struct comparison *comparison = &run->latest.failure.comparison;
        if (!find_answer_file(run, file->path, answer_endings[i]))
            continue;
        has_answers = true;
        if (!check(run->job, run->problem, file->path, run->answer_path.bytes, comparison))
            return;
        file->verdict = comparison->verdict;
        if (file->verdict != ACCEPTED)
            remark_on_answer_file(run, comparison);
    }
    if (!has_answers)
        fail(&run->job->error, "%s has no answer file; put a NAME.out or NAME.ans beside it",
             file->path);
}

// The solution is held to the right answers, so a wrong answer file is only pointed out.
static void point_out_answer_files(struct set_run *run, const struct test_file *file)
{
    for (size_t i = 0; i < COUNT_OF(answer_endings); i++) {
        if (!find_answer_file(run, file->path, answer_endings[i]))
            continue;
        struct error error = {0};
        struct reader input;
        struct comparison comparison = {0};
        note_input(&run->judging, run->answer_path.bytes);
        if (!reader_open(&input, file->path, &error) ||
            !compare_with_file(run->problem, &input, run->answer_path.bytes,
                               run->judging.settings->ignore_space, &comparison))
            remark_on_answer_file(run, NULL);
        else if (comparison.verdict != ACCEPTED)
            remark_on_answer_file(run, &comparison);
        reader_close(&input);
        text_free(&comparison.explanation);
    }
}

static void judge_file(struct set_run *run, struct test_file *file)
{
    const struct trial *trial = &run->latest.failure;
    const struct as_saved *as_saved = &run->latest.as_saved;
    if (!judge_one_file(run->job, &run->judging, file->path, &run->latest))
        return;
    file->verdict = trial->verdict;
    file->seconds = (float)trial->run.seconds;
    file->mib = (float)in_mib(trial->run.outcome.peak_kib);
    if (as_saved->difference[0])
        text_print(&run->remark, "; cleaned, and as saved: %s",
                   as_saved->was_cut_short ? "stopped early" : verdict_names[as_saved->verdict]);
    point_out_answer_files(run, file);
}

static void put_summary(const struct set_run *run, struct text *out)
{
    size_t failures = 0, untested = 0, count = run->set.count;
    for (size_t i = 0; i < count; i++) {
        untested += run->set.files[i].is_untested;
        failures += !run->set.files[i].is_untested && run->set.files[i].verdict != ACCEPTED;
    }
    enum verdict verdict = run->first_failure ? run->first_failure->verdict : ACCEPTED;
    put_styled(out, failures || untested ? STYLE_BAD : STYLE_GOOD,
               untested && !failures ? not_tested : verdict_names[verdict]);
    text_print(out, ": %zu of %zu file%s failed", failures, count - untested,
               plural(count - untested));
    if (untested)
        text_print(out, ", and %zu more could not be tested", untested);
    text_put(out, ".\n");
}

static void put_file_line(const struct test_file *file, bool has_figures, struct text *out)
{
    const char *verdict = file->is_untested ? not_tested : verdict_names[file->verdict];
    bool is_good = !file->is_untested && file->verdict == ACCEPTED;
    put_styled(out, is_good ? STYLE_GOOD : STYLE_BAD, verdict);
    text_print(out, "%*s",
               (int)(strlen(verdict_names[MEMORY_LIMIT_EXCEEDED]) - strlen(verdict)) + 2, "");
    if (has_figures && file->is_untested)
        text_print(out, "%*s", (int)strlen("00.000 s  0000.0 MiB  "), "");
    else if (has_figures)
        text_print(out, "%6.3f s  %6.1f MiB  ", file->seconds, file->mib);
    put_escaped(out, file->path);
    if (file->remark) {
        text_put(out, "  (");
        put_escaped(out, file->remark + strlen("; "));
        text_put(out, ")");
    }
    text_put(out, "\n");
}

static void report_set(struct set_run *run, bool is_judging)
{
    struct text *out = &standard_output;
    put_summary(run, out);
    for (size_t i = 0; i < run->set.count; i++)
        put_file_line(&run->set.files[i], is_judging, out);
    if (!run->first_failure)
        return;
    job_add_status(run->job, STATUS_WRONG);
    text_put(out, "\nThe first failure, ");
    put_escaped(out, run->first_failure->path);
    text_put(out, ":\n");
    flush_output(); // since shrinking takes a while
    if (!is_judging)
        report_check(run->problem, &run->findings.failure.comparison);
    else if (investigate(&run->judging, &run->findings))
        report_failure(&run->judging, &run->findings);
}

bool names_a_set(const struct options *options)
{
    const char *path = options->mode == MODE_CHECK ? options->output : options->file;
    return options->mode & (SET_MODES | MODE_CHECK) &&
           (options->path_count > 1 || (!is_standard_input(path) && is_folder(path)));
}

static void list_files(struct set_run *run)
{
    const struct options *options = &run->job->options;
    for (size_t i = 0; i < options->path_count; i++)
        add_path(run->job, &run->set, options->paths[i]);
}

void run_on_set(struct job *job, const struct problem *problem)
{
    const struct options *options = &job->options;
    struct set_run run = {.job = job, .problem = problem};
    if (options->mode == MODE_VALIDATE) {
        list_files(&run);
        test_every_file(&run, validate_file);
    } else if (options->mode == MODE_CHECK && options->file) {
        fail(&job->error, "--check takes one FOLDER and nothing more, but found %s", options->file);
    } else if (options->mode == MODE_CHECK) {
        add_path(job, &run.set, options->output);
        test_every_file(&run, check_file);
        report_set(&run, false);
    } else if (start_judging(&run.judging, problem, &options->judge, &job->error)) {
        run.judging.activity = run.activity;
        list_files(&run);
        test_every_file(&run, judge_file);
        if (!run.judging.cannot_run)
            report_set(&run, true);
    }
    stop_judging(&run.judging);
    findings_free(&run.findings);
    findings_free(&run.latest);
    text_free(&run.remark);
    text_free(&run.answer_path);
    file_set_free(&run.set);
}
