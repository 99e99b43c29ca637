#include "practice/trial.h"

#include <inttypes.h>
#include <stdio.h>

// No right output is near this many times its input, plus this much.
enum { FLOOD_FACTOR = 4, FLOOD_MARGIN = 1 << 20 };

void trial_init(struct trial *trial, struct error *error)
{
    *trial = (struct trial){.input = text_in_memory(error)};
    trial->run.output = text_in_memory(error);
    trial->comparison.explanation = text_in_memory(error);
}

void trial_free(struct trial *trial)
{
    text_free(&trial->input);
    text_free(&trial->run.output);
    text_free(&trial->comparison.explanation);
}

void trial_readers(const struct trial *trial, struct reader *input, struct reader *output)
{
    struct error *error = trial->input.error;
    reader_from_memory(input, trial->input.bytes, trial->input.length, error);
    reader_from_memory(output, trial->run.output.bytes, trial->run.output.length, error);
    reader_be_strict(output);
}

static enum verdict verdict_of(const struct trial *trial)
{
    if (trial->run.ending == FLOODED)
        return WRONG_ANSWER;
    if (trial->run.ending == TIMED_OUT)
        return TIME_LIMIT_EXCEEDED;
    return trial->run.code ? RUNTIME_ERROR : trial->comparison.verdict;
}

bool trial_run(struct judging *judging, struct trial *trial, double time_limit,
               const char *activity)
{
    struct job *job = judging->job;
    char status[64];
    snprintf(status, sizeof status, "%s: run %" PRIu64, activity, ++judging->runs);
    struct request request = {
        .command = job->options.command,
        .input = &trial->input,
        .time_limit = time_limit,
        .output_limit = FLOOD_FACTOR * trial->input.length + FLOOD_MARGIN,
        .progress = &job->progress,
        .activity = status,
    };
    if (!run_command(&request, &trial->run))
        return false;

    struct reader input, output;
    trial_readers(trial, &input, &output);
    if (!compare(judging->problem, &input, &output, job->colour, &trial->comparison))
        return false;
    trial->verdict = verdict_of(trial);
    return true;
}
