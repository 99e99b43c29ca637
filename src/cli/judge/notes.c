// The notes in a report of --judge: what else affects its verdict.
#include "cli/judge/notes.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/output.h"
#include "cli/report.h"
#include "input/cases.h"

void put_flag_notes(struct text *out, const struct options *options)
{
    if (options->misplaced_flag)
        text_print(out,
                   "Note: %s went to the solution. If it was meant for %s, put it before the --.\n",
                   options->misplaced_flag, program_name);
    if (options->has_kind && options->file)
        text_put(out, "Note: --kind has no effect when a file or a folder is given.\n");
}

void put_as_saved(struct text *out, const struct file_result *file)
{
    put_violation(out,
                  "The verdict is on the file's clean form. As saved, it breaks the statement:",
                  &file->validation.layout);
    if (file->is_run_as_saved && file->as_saved == ACCEPTED)
        text_put(out, "The solution passes the file as saved.\n");
    else if (file->is_run_as_saved)
        text_print(out, "The solution fails on the file as saved: %s.\n",
                   verdict_names[file->as_saved]);
}

void put_real_limits(struct text *out, const struct real_judge *real, bool advises_time_limit)
{
    text_print(out, "For C and C++, %s %u s and %u MB", real->who_allows, real->seconds, real->mib);
    if (advises_time_limit)
        text_print(out, "; here, give --time-limit %u", real->seconds);
    text_put(out, ".\n");
    if (real->other_languages)
        text_print(out, "%s\n", real->other_languages);
}

void put_limits_of_failure(struct text *out, const struct trial_settings *settings,
                           enum verdict verdict, double seconds)
{
    const struct real_judge *real = &settings->problem->practice->real_judge;
    bool is_slow = verdict == TIME_LIMIT_EXCEEDED;
    bool exceeded_a_limit = is_slow || verdict == MEMORY_LIMIT_EXCEEDED;
    if (real->seconds && exceeded_a_limit)
        put_real_limits(out, real, is_slow && real->seconds > seconds);
    bool is_harder_than_real_judge = tries_worst_inputs(settings) && !real->has_worst_inputs;
    if (is_slow && is_harder_than_real_judge)
        text_print(out, "%s is not known to need the inputs of --kind worst.\n", real->name);
}

void put_other_runs(struct text *out, const char *case_name, const struct findings *findings)
{
    enum verdict verdict = findings->shrunk.trial.verdict;
    struct rerun rerun = findings->diagnosis.rerun;
    if (rerun.differs)
        text_print(out, "The solution is not repeatable: on the same input again, it got %s%s.\n",
                   verdict_names[rerun.verdict],
                   rerun.verdict == verdict ? " with another output" : "");
    else if (rerun.verdict != verdict && rerun.verdict != ACCEPTED) // a shrunk time-out may finish
        text_print(out, "On the input shown, it got %s.\n", verdict_names[rerun.verdict]);
    if (findings->wrong_case)
        text_print(out,
                   "On the input that first failed, it also printed a wrong line at %s %" PRIu32
                   ".\n",
                   case_name, findings->wrong_case);
    for (unsigned other = ACCEPTED + 1; other < VERDICTS; other++)
        if (other != verdict && has_bit(findings->shrunk.other_verdicts, other))
            text_print(out, "On another input, it got %s.\n", verdict_names[other]);
}

static uint64_t count_words(const struct problem *problem, const struct text *input)
{
    uint64_t words = 0;
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input->bytes, input->length, &(struct error){0});
    for (open_cases(&cases, problem, &reader); read_next_case(&cases);)
        words += problem->practice->callbacks.count_words(cases.current, cases.number);
    close_cases(&cases);
    reader_close(&reader);
    return words;
}

void put_input_size(struct text *out, const struct problem *problem, const struct trial *shown)
{
    if (!is_too_long_to_show(&shown->input))
        return;
    text_put(out, "This report is on an input of ");
    if (problem->practice->callbacks.count_words)
        text_print(out, "%" PRIu64 " words and ", count_words(problem, &shown->input));
    put_case_count(out, problem, shown->comparison.cases);
    text_put(out, ".\n");
}

static bool is_disputed(const struct trial_settings *settings, const struct trial *trial)
{
    if (!settings->problem->practice->wording.dispute)
        return false;
    struct trial undisputed = {0};
    trial_edit(settings, &undisputed, trial, (struct edit){.drop_disputed = true});
    bool differs = !text_equal(&undisputed.input, &trial->input);
    trial_free(&undisputed);
    return differs;
}

// The input is in its clean form, so no rule of layout can be broken.
bool is_legal_input(const struct trial_settings *settings, const struct trial *trial)
{
    return !rules_broken_by(settings, trial) && !is_disputed(settings, trial);
}

void put_input_warnings(struct text *out, const struct judging *judging, const struct trial *shown)
{
    const struct trial_settings *settings = &judging->settings;
    put_violation(out, "The file breaks the statement:", &judging->file.validation.content);
    if (failed(&judging->file.validation.content))
        text_put(out, rules_broken_by(settings, shown)
                          ? "So does the input above, and a right solution may fail on it.\n"
                          : "The input above keeps to it.\n");
    if (is_disputed(settings, shown))
        text_print(out, "This input has %s, on which solutions disagree.\n",
                   settings->problem->practice->wording.dispute);
}
