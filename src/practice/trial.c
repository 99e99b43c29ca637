// Runs the solution once, and gives the run its verdict.
#include "practice/judge.h"

#include <inttypes.h>
#include <stdio.h>

// No right output is near this many times its input, plus this much.
enum { FLOOD_FACTOR = 4, FLOOD_MARGIN = 1 << 20 };

void trial_free(struct trial *trial)
{
    text_free(&trial->input);
    text_free(&trial->run.output);
    text_free(&trial->comparison.explanation);
}

void trial_readers(const struct trial *trial, struct reader *input, struct reader *output,
                   struct error *error)
{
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
    char status[64];
    snprintf(status, sizeof status, "%s: run %" PRIu64, activity, ++judging->runs);
    struct request request = {
        .command = judging->settings->command,
        .input = &trial->input,
        .time_limit = time_limit,
        .output_limit = FLOOD_FACTOR * trial->input.length + FLOOD_MARGIN,
        .activity = status,
    };
    if (!run_command(&request, &trial->run, judging->error))
        return false;

    struct reader input, output;
    trial_readers(trial, &input, &output, judging->error);
    if (!compare(judging->problem, &input, &output, &trial->comparison))
        return false;
    trial->verdict = verdict_of(trial);
    return true;
}
