// Runs the solution once, and gives the run its verdict.
#include "practice/judge.h"

#include <inttypes.h>
#include <stdio.h>

// No right output is near this many times its input, plus this much.
enum { FLOOD_FACTOR = 4, FLOOD_MARGIN = 1 << 20 };

double time_limit_for(const struct judging *judging, const struct text *input)
{
    const struct practice *practice = judging->problem->practice;
    bool is_huge = false;
    if (practice->is_huge) {
        struct reader reader;
        struct cases cases;
        reader_from_memory(&reader, input->bytes, input->length, judging->error);
        open_cases(&cases, judging->problem, &reader);
        is_huge = practice->is_huge(cases.puzzle);
        close_cases(&cases);
    }
    return judging->settings->time_limit * (is_huge ? HUGE_TIME_FACTOR : 1);
}

void trial_readers(const struct trial *trial, struct reader *input, struct reader *output,
                   struct error *error)
{
    // A killed program's last line may be cut anywhere, and so shows nothing.
    const struct text *printed = &trial->run.output;
    size_t length = printed->length;
    bool was_killed =
        trial->run.outcome.ending == SIGNALLED || trial->run.outcome.ending == TIMED_OUT;
    while (was_killed && length > 0 && printed->bytes[length - 1] != '\n')
        length--;
    reader_from_memory(input, trial->input.bytes, trial->input.length, error);
    reader_from_memory(output, printed->bytes, length, error);
    output->is_raw = true;
    output->source.encoding = ENCODING_AS_IS;
}

// A real judge stops a program at its memory limit, before whatever else would have happened.
static enum verdict verdict_of(const struct judge_settings *settings, const struct trial *trial)
{
    const struct outcome *outcome = &trial->run.outcome;
    if (settings->memory_limit && (uint64_t)outcome->peak_kib > settings->memory_limit * 1024)
        return MEMORY_LIMIT_EXCEEDED;
    if (outcome->ending == FLOODED)
        return WRONG_ANSWER;
    if (outcome->ending == TIMED_OUT)
        return TIME_LIMIT_EXCEEDED;
    return ended_well(&trial->run) ? trial->comparison.verdict : RUNTIME_ERROR;
}

bool trial_run(struct judging *judging, struct trial *trial, double seconds)
{
    char activity[64];
    snprintf(activity, sizeof activity, "%s: run %" PRIu64, judging->activity, ++judging->runs);
    struct request request = {
        .input = &trial->input,
        .time_limit = seconds,
        .output_limit = FLOOD_FACTOR * trial->input.length + FLOOD_MARGIN,
        .activity = activity,
    };
    if (failed(judging->error))
        return false;
    judging->cannot_run = !run_solution(&judging->launcher, &request, &trial->run, judging->error);
    if (judging->cannot_run)
        return false;

    struct reader input, output;
    trial_readers(trial, &input, &output, judging->error);
    compare(judging->problem, &input, &output, judging->settings->ignore_space, &trial->comparison);
    reader_close(&input);
    trial->verdict = verdict_of(judging->settings, trial);
    if (trial->verdict != TIME_LIMIT_EXCEEDED || seconds >= trial->time_limit)
        judging->verdicts_seen |= 1U << trial->verdict;
    return !failed(judging->error);
}

bool trial_edit(const struct judging *judging, struct trial *trial, const struct trial *original,
                struct edit edit)
{
    struct reader reader;
    reader_from_memory(&reader, original->input.bytes, original->input.length, judging->error);
    trial->time_limit = original->time_limit;
    return rewrite(judging->problem, &reader, &edit, &trial->input);
}

bool has_wrong_line(const struct trial *trial)
{
    return trial->comparison.verdict == WRONG_ANSWER && trial->comparison.first.got.length;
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
    text_free(&trial->comparison.explanation);
}
