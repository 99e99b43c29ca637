// The course of --judge: test until an input fails, and then shrink, diagnose, save and report.
#include "practice/judge.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/output.h"

static unsigned kinds_to_try(const struct judge_settings *settings, const struct practice *practice)
{
    if (settings->has_kind)
        return 1U << settings->kind;
    return CHEAP_KINDS | (unsigned)practice->judges_worst << KIND_WORST;
}

static bool passes(struct judging *judging, struct trial *trial, bool may_be_slow)
{
    if (failed(judging->error) ||
        !trial_run(judging, trial, judging->settings->time_limit, "testing"))
        return false;
    if (may_be_slow && trial->verdict == TIME_LIMIT_EXCEEDED) {
        trial->verdict = ACCEPTED;
        return true;
    }
    judging->cases += trial->comparison.cases;
    if (trial->run.seconds > judging->slowest)
        judging->slowest = trial->run.seconds;
    return trial->verdict == ACCEPTED;
}

// Leaves in `trial` the first input that fails, or else the last one.
static void test(struct judging *judging, struct trial *trial, struct reader *file)
{
    const struct problem *problem = judging->problem;
    if (file) {
        rewrite(problem, file, &(struct edit){0}, &trial->input);
        passes(judging, trial, false);
        return;
    }
    struct suite suite = {.problem = problem, .rng = {judging->settings->seed}};
    suite.kinds = kinds_to_try(judging->settings, problem->practice);
    text_put(&trial->input, problem->practice->sample);
    while (passes(judging, trial, suite.is_huge) && suite_next(&suite, &trial->input))
        continue;
}

static bool save(const char *path, const struct text *input, struct error *error)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
        bool is_written = write_all(descriptor, input->bytes, input->length);
        if (close(descriptor) == 0 && is_written)
            return true;
    }
    return fail(error, "cannot write %s: %s", path, strerror(errno));
}

static void investigate(struct judging *judging, struct trial *failure)
{
    const char *path = judging->settings->save;
    struct findings findings = {.failure = failure};
    list_suspected_mistakes(judging, failure);
    findings.is_smallest = shrink(judging, failure);
    findings.mistake = diagnose(judging);
    if (failed(judging->error))
        return;
    findings.is_saved = path && save(path, &failure->input, judging->error);
    report_failure(judging, &findings);
}

bool judge(const struct problem *problem, const struct judge_settings *settings,
           struct reader *file, struct error *error)
{
    struct judging judging = {
        .problem = problem, .settings = settings, .error = error, .has_file = file != NULL};
    struct trial trial = {0};
    test(&judging, &trial, file);
    if (!failed(error)) {
        if (trial.verdict == ACCEPTED)
            report_acceptance(&judging);
        else
            investigate(&judging, &trial);
    }
    trial_free(&trial);
    return trial.verdict == ACCEPTED;
}
