// The course of --judge: test until an input fails, and then find out all that can be shown.
#include "practice/judge.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/terminal.h"

static const double shrink_seconds = 10;

// For runs that are only a side question, where a solution that hangs must not use up the time.
static const double short_seconds = 0.5, alone_seconds = 2;

enum { MOST_REPEATS = 10 };

bool start_judging(struct judging *judging, const struct problem *problem,
                   const struct judge_settings *settings, struct error *error)
{
    *judging = (struct judging){
        .problem = problem, .settings = settings, .error = error, .activity = "testing"};
    if (settings->save && command_names_file(settings->command, settings->save))
        return fail(error, "--save would overwrite %s, which the command uses; give another PATH",
                    settings->save);
    note_input(judging, "-");
    return check_command(settings->command, error) &&
           start_launcher(&judging->launcher, settings->command, error);
}

void stop_judging(struct judging *judging)
{
    stop_launcher(&judging->launcher);
}

static bool test(struct judging *judging, struct trial *trial)
{
    trial->time_limit = time_limit_for(judging, &trial->input);
    if (!trial_run(judging, trial, trial->time_limit))
        return false;
    const struct run *run = &trial->run;
    judging->cases += trial->comparison.cases;
    if (run->seconds > judging->slowest)
        judging->slowest = run->seconds;
    if (ended_well(run) && (run->seconds < judging->quickest || judging->quickest == 0))
        judging->quickest = run->seconds;
    if (run->outcome.peak_kib > judging->peak_kib)
        judging->peak_kib = run->outcome.peak_kib;
    return true;
}

unsigned kinds_to_try(const struct judging *judging)
{
    if (judging->settings->has_kind)
        return 1U << judging->settings->kind;
    return CHEAP_KINDS | (unsigned)judging->problem->practice->judges_worst << KIND_WORST;
}

// Wrong white space is the verdict only if every answer is right, so testing goes on past it.
bool test_on_suite(struct judging *judging, struct findings *findings)
{
    struct suite suite = {.problem = judging->problem,
                          .rng = {judging->settings->seed},
                          .kinds = kinds_to_try(judging)};
    struct trial trial = {0};
    text_put(&trial.input, judging->problem->practice->sample);
    while (test(judging, &trial)) {
        if (trial.verdict > findings->failure.verdict)
            trial_swap(&trial, &findings->failure);
        if (findings->failure.verdict > PRESENTATION_ERROR || !suite_next(&suite, &trial.input))
            break;
    }
    trial_free(&trial);
    return !failed(judging->error);
}

// Quotes a text from `from` to the end of the line that `at` is on.
static void quote(char *shown, size_t size, const struct text *text, size_t from, size_t at)
{
    while (at < text->length && text->bytes[at++] != '\n')
        continue;
    escape(shown, size, text->bytes + from, at - from);
}

static void describe_difference(const struct text *saved, const struct text *clean, char *words,
                                size_t size)
{
    enum { CONTEXT = 8 };
    size_t at = 0, line = 1, line_start = 0;
    for (; at < smaller(saved->length, clean->length) && saved->bytes[at] == clean->bytes[at];
         at++) {
        if (saved->bytes[at] == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    char was[28], is[28];
    size_t from = at - smaller(at - line_start, CONTEXT);
    quote(was, sizeof was, saved, from, at);
    quote(is, sizeof is, clean, from, at);
    snprintf(words, size, "line %zu has \"%s\" where that has \"%s\"", line, was, is);
}

bool test_on_file(struct judging *judging, struct reader *file, struct findings *findings)
{
    struct trial *clean = &findings->failure, saved = {0};
    struct as_saved *as_saved = &findings->as_saved;
    *as_saved = (struct as_saved){0};
    judging->has_files = true;
    file->source.copy = &saved.input;
    bool is_tested =
        rewrite(judging->problem, file, &(struct edit){0}, &clean->input) && test(judging, clean);
    file->source.copy = NULL;

    if (is_tested && !text_equal(&saved.input, &clean->input)) {
        if (file->source.encoding == ENCODING_UTF16)
            strcpy(as_saved->difference, "it is in UTF-16");
        else
            describe_difference(&saved.input, &clean->input, as_saved->difference,
                                sizeof as_saved->difference);
        double seconds = saved.time_limit = clean->time_limit;
        if (clean->run.outcome.ending == TIMED_OUT)
            seconds = at_most(seconds, short_seconds);
        is_tested = trial_run(judging, &saved, seconds);
        as_saved->verdict = saved.verdict;
        as_saved->was_cut_short =
            saved.verdict == TIME_LIMIT_EXCEEDED && seconds < saved.time_limit;
    }
    trial_free(&saved);
    return is_tested;
}

// A run that crashed or timed out may have printed a wrong answer first, which is easier to mend.
static void try_wrong_case_alone(struct judging *judging, struct findings *findings)
{
    struct trial *failure = &findings->failure, alone = {0};
    uint32_t number = failure->comparison.first.number;
    if (trial_edit(judging, &alone, failure,
                   (struct edit){.only = number, .drop_disputed = true}) &&
        trial_run(judging, &alone, at_most(alone.time_limit, alone_seconds)) &&
        alone.comparison.cases) {
        if (alone.verdict == WRONG_ANSWER)
            trial_swap(failure, &alone);
        else
            findings->wrong_before_end = number;
    }
    trial_free(&alone);
}

// Once, and a few more times if that is quick, since luck could give the same failure again.
static void run_again(struct judging *judging, struct findings *findings)
{
    const struct trial *failure = &findings->failure;
    struct trial again = {.time_limit = failure->time_limit};
    text_append(&again.input, &failure->input);
    double end = seconds_now() + short_seconds;
    for (int i = 0; i < MOST_REPEATS && seconds_now() < end && !findings->is_unrepeatable &&
                    trial_run(judging, &again, again.time_limit);
         i++) {
        findings->is_unrepeatable = again.verdict != failure->verdict;
        findings->second_verdict = again.verdict;
    }
    trial_free(&again);
}

static bool is_disputed(const struct judging *judging, const struct trial *failure)
{
    if (!judging->problem->practice->remove_disputed)
        return false;
    struct trial undisputed = {0};
    trial_edit(judging, &undisputed, failure, (struct edit){.drop_disputed = true});
    bool differs = !text_equal(&undisputed.input, &failure->input);
    trial_free(&undisputed);
    return differs;
}

bool investigate(struct judging *judging, struct findings *findings)
{
    const struct trial *failure = &findings->failure;
    findings->deadline = seconds_now() + shrink_seconds;
    judging->activity = "shrinking";
    if (judging->has_files) // what the files got is reported apart
        judging->verdicts_seen = 1U << failure->verdict;
    if (failure->verdict > WRONG_ANSWER && has_wrong_line(failure))
        try_wrong_case_alone(judging, findings);
    list_suspected_mistakes(judging, findings);
    shrink(judging, findings);
    findings->is_disputed = is_disputed(judging, failure);
    if (failure->run.outcome.ending != TIMED_OUT)
        run_again(judging, findings);
    judging->activity = "naming the mistake";
    if (!findings->is_unrepeatable)
        diagnose(judging, findings);
    if (failed(judging->error))
        return false;
    if (judging->settings->save)
        save_failure(judging, findings);
    return true;
}

void findings_free(struct findings *findings)
{
    trial_free(&findings->failure);
    text_free(&findings->kept_as);
}
