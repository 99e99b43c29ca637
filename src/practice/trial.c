// Runs the solution once, and gives the run its verdict.
#include "practice/trial.h"

#include "base/minmax.h"
#include "input/cases.h"

// The output must have no fault but its white space.
static enum space_fault space_fault_of(const struct comparison *comparison)
{
    if (!comparison->has_right_items)
        return SPACE_INSIDE_ITEM;
    bool lacks_only_line_end = comparison->first.output_at + 1 == comparison->expected.length &&
                               comparison->first.output_at == comparison->output.length;
    return lacks_only_line_end ? NO_LAST_LINE_END : SPACE_BETWEEN_ITEMS;
}

static enum verdict verdict_on_output(const struct problem *problem,
                                      const struct comparison *comparison)
{
    bool is_forgiven = comparison->verdict == PRESENTATION_ERROR &&
                       space_fault_of(comparison) <= problem->practice->real_judge.forgives;
    return is_forgiven ? ACCEPTED : comparison->verdict;
}

static enum verdict verdict_of(const struct problem *problem, const struct trial *trial)
{
    switch (trial->run.ending) {
    case OUT_OF_MEMORY:
        return MEMORY_LIMIT_EXCEEDED;
    case TIMED_OUT:
        return TIME_LIMIT_EXCEEDED;
    case PAST_OUTPUT_LIMIT:
        return WRONG_ANSWER;
    default:
        return ended_well(&trial->run) ? verdict_on_output(problem, &trial->comparison)
                                       : RUNTIME_ERROR;
    }
}

struct trial_settings with_deadline(const struct trial_settings *settings, double seconds)
{
    struct trial_settings limited = *settings;
    limited.deadline = at_most(runner_clock(settings->runner) + seconds, settings->deadline);
    return limited;
}

double time_limit_for(const struct trial_settings *settings, const struct text *input)
{
    const struct practice *practice = settings->problem->practice;
    if (!practice->callbacks.needs_long_limit)
        return settings->time_limit;
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input->bytes, input->length, settings->error);
    open_cases(&cases, settings->problem, &reader);
    bool is_long = practice->callbacks.needs_long_limit(cases.current, cases.count);
    close_cases(&cases);
    reader_close(&reader);
    return is_long ? settings->long_time_limit : settings->time_limit;
}

bool trial_run(const struct trial_settings *settings, struct trial *trial, double seconds)
{
    trial->time_limit = time_limit_for(settings, &trial->input);
    seconds = at_most(seconds, trial->time_limit);
    struct limits limits = {.seconds = at_most(seconds, seconds_left(settings)),
                            .kib = settings->memory_limit * 1024,
                            .output = output_limit(&trial->input)};
    if (failed(settings->error) || limits.seconds <= 0)
        return false;
    if (!run_command(settings->runner, &trial->input, limits, &trial->run, settings->error))
        return false;
    compare(settings->problem, &trial->input, &trial->run.output, settings->ignore_space,
            &trial->comparison);
    trial->verdict = verdict_of(settings->problem, trial);
    bool was_stopped_by_deadline = trial->run.ending == TIMED_OUT && limits.seconds < seconds;
    return !was_stopped_by_deadline;
}

bool trial_edit(const struct trial_settings *settings, struct trial *trial,
                const struct trial *original, struct edit edit)
{
    struct reader reader;
    reader_from_memory(&reader, original->input.bytes, original->input.length, settings->error);
    bool is_edited = rewrite(settings->problem, &reader, &edit, &trial->input);
    reader_close(&reader);
    return is_edited;
}

static struct text copy_text(const struct text *original)
{
    struct text copy = {0};
    text_append(&copy, original);
    return copy;
}

struct trial trial_copy(const struct trial *original)
{
    struct trial copy = *original;
    copy.input = copy_text(&original->input);
    copy.run.output = copy_text(&original->run.output);
    copy.run.errors = copy_text(&original->run.errors);
    copy.comparison.explanation = copy_text(&original->comparison.explanation);
    copy.comparison.expected = copy_text(&original->comparison.expected);
    copy.comparison.output = copy_text(&original->comparison.output);
    return copy;
}

void trial_swap(struct trial *a, struct trial *b)
{
    struct trial former = *a;
    *a = *b;
    *b = former;
}

void trial_free(struct trial *trial)
{
    text_free(&trial->input);
    text_free(&trial->run.output);
    text_free(&trial->run.errors);
    comparison_free(&trial->comparison);
}

unsigned verdict_bit(const struct trial *trial)
{
    bool was_cut_short = trial->run.ending == TIMED_OUT && trial->run.seconds < trial->time_limit;
    return was_cut_short ? 0 : 1U << trial->verdict;
}

bool is_worse(const struct trial *trial, const struct trial *other)
{
    if (trial->verdict == PRESENTATION_ERROR && other->verdict == PRESENTATION_ERROR)
        return space_fault_of(&trial->comparison) > space_fault_of(&other->comparison);
    return trial->verdict > other->verdict;
}

bool has_wrong_line(const struct trial *trial)
{
    struct slice line = line_at(&trial->comparison.output, trial->comparison.first.output_at);
    bool is_whole = slice_length(line) > 0 && line.end[-1] == '\n';
    return trial->comparison.verdict == WRONG_ANSWER && is_whole;
}

unsigned rules_broken_by(const struct trial_settings *settings, const struct trial *trial)
{
    struct validation validation;
    validate_text(settings->problem, &trial->input, "", &validation);
    return validation.broken_rules;
}
