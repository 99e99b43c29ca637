// The first stage of judging: tries the solution on inputs, and keeps its first failure.
#include "practice/test.h"

#include "input/cases.h"
#include "practice/generate_input.h"

static void keep_copy(struct trial *kept, const struct trial *trial)
{
    trial_free(kept);
    *kept = trial_copy(trial);
}

// Runs one trial, and adds it to the totals.
static bool test(const struct trial_settings *settings, struct trial *trial,
                 struct test_totals *totals)
{
    const struct run *run = &trial->run;
    if (!trial_run(settings, trial, WHOLE_LIMIT))
        return false;

    totals->runs++;
    totals->verdicts |= verdict_bit(trial);
    totals->cases += trial->comparison.cases;
    if (!ended_well(run) || !trial->comparison.has_right_items)
        totals->has_wrong_items = true;
    if (trial->verdict == ACCEPTED && trial->comparison.verdict != ACCEPTED)
        totals->has_forgiven_space = true;
    if (run->peak_kib > totals->peak_kib)
        totals->peak_kib = run->peak_kib;
    if (run->seconds > totals->slowest)
        totals->slowest = run->seconds;
    if (run->errors.length && !totals->with_errors.run.errors.length)
        keep_copy(&totals->with_errors, trial);
    return true;
}

// Presentation error is the verdict only if every answer is right, so testing goes on after one.
bool test_on_suite(const struct trial_settings *settings, struct test_totals *totals)
{
    struct suite suite = {
        .problem = settings->problem, .rng.state = settings->seed, .kinds = settings->kinds};
    struct trial trial = {0};
    text_put(&trial.input, settings->problem->practice->sample);
    while (test(settings, &trial, totals)) {
        if (is_worse(&trial, &totals->failure))
            keep_copy(&totals->failure, &trial);
        if (trial.verdict > PRESENTATION_ERROR || !suite_next(&suite, &trial.input))
            break;
    }
    trial_free(&trial);
    return !failed(settings->error);
}

// `clean` is the finished trial of the file's clean form. `saved` holds the file's own bytes, which
// are run too if they differ.
static struct file_result result_of_file(const struct trial_settings *settings, const char *name,
                                         const struct trial *clean, struct trial *saved)
{
    struct file_result result = {
        .verdict = clean->verdict, .seconds = clean->run.seconds, .peak_kib = clean->run.peak_kib};
    bool is_clean = text_equal(&saved->input, &clean->input);
    result.is_run_as_saved = !is_clean && clean->run.ending != TIMED_OUT;
    if (result.is_run_as_saved && trial_run(settings, saved, WHOLE_LIMIT))
        result.as_saved = saved->verdict;
    if (!is_clean || clean->verdict != ACCEPTED)
        validate_text(settings->problem, &saved->input, name, &result.validation);
    return result;
}

bool test_on_file(const struct trial_settings *settings, struct reader *file,
                  struct test_totals *totals, struct file_result *result)
{
    struct trial clean = {0}, saved = {0};
    file->source.copy = &saved.input;
    bool is_read = rewrite(settings->problem, file, &(struct edit){0}, &clean.input);
    file->source.copy = NULL;
    if (is_read && test(settings, &clean, totals)) {
        *result = result_of_file(settings, file->source.name, &clean, &saved);
        bool is_first_failure = clean.verdict != ACCEPTED && totals->failure.verdict == ACCEPTED;
        if (is_first_failure && !failed(settings->error))
            trial_swap(&totals->failure, &clean);
    }
    trial_free(&clean);
    trial_free(&saved);
    return !failed(settings->error);
}

void test_totals_free(struct test_totals *totals)
{
    trial_free(&totals->failure);
    trial_free(&totals->with_errors);
}
