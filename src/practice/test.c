// The first stage of judging: tries the solution on inputs, and keeps the first input that it fails
// on.
#include "practice/test.h"

#include "practice/generate_input.h"

static void keep_copy(struct trial *kept, const struct trial *trial)
{
    trial_free(kept);
    *kept = trial_copy(trial);
}

static bool test(const struct judge *judge, struct trial *trial, struct results *results)
{
    const struct run *run = &trial->run;
    if (!trial_run(judge, trial, WHOLE_LIMIT))
        return false;

    results->runs++;
    results->verdicts |= verdict_bit(trial);
    results->cases += trial->comparison.cases;
    results->has_wrong_items |= !ended_well(run) || !trial->comparison.has_right_items;
    if (run->peak_kib > results->peak_kib)
        results->peak_kib = run->peak_kib;
    if (run->seconds > results->slowest)
        results->slowest = run->seconds;
    if (run->errors.length && !results->with_errors.run.errors.length)
        keep_copy(&results->with_errors, trial);
    return true;
}

// Presentation error is the verdict only if every answer is right, so testing goes on after one.
bool test_on_suite(const struct judge *judge, struct results *results)
{
    struct suite suite = {.problem = judge->problem, .rng = {judge->seed}, .kinds = judge->kinds};
    struct trial trial = {0};
    text_put(&trial.input, judge->problem->practice->sample);
    while (test(judge, &trial, results)) {
        if (is_worse(&trial, &results->failure))
            keep_copy(&results->failure, &trial);
        if (trial.verdict > PRESENTATION_ERROR || !suite_next(&suite, &trial.input))
            break;
    }
    trial_free(&trial);
    return !failed(judge->error);
}

bool test_on_file(const struct judge *judge, struct reader *file, struct results *results,
                  struct file_result *result)
{
    struct trial clean = {0}, saved = {0};
    file->source.copy = &saved.input;
    if (rewrite(judge->problem, file, &(struct edit){0}, &clean.input) &&
        test(judge, &clean, results)) {
        bool is_clean = text_equal(&saved.input, &clean.input);
        *result =
            (struct file_result){clean.verdict, clean.run.seconds, clean.run.peak_kib,
                                 .is_run_as_saved = !is_clean && clean.run.ending != TIMED_OUT};
        if (result->is_run_as_saved && trial_run(judge, &saved, WHOLE_LIMIT))
            result->as_saved = saved.verdict;
        if (!is_clean || clean.verdict != ACCEPTED)
            validate_text(judge->problem, &saved.input, file->source.name, &result->validation);
        if (clean.verdict != ACCEPTED && results->failure.verdict == ACCEPTED)
            trial_swap(&results->failure, &clean);
    }
    file->source.copy = NULL;
    trial_free(&clean);
    trial_free(&saved);
    return !failed(judge->error);
}

void results_free(struct results *results)
{
    trial_free(&results->failure);
    trial_free(&results->with_errors);
}
