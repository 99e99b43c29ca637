#include "practice/judge.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "practice/diagnose.h"
#include "practice/edit.h"
#include "practice/generate.h"
#include "practice/report.h"
#include "practice/shrink.h"

static unsigned kinds_to_try(const struct options *options, const struct practice *practice)
{
    if (options->has_kind)
        return 1U << options->kind;
    return CHEAP_KINDS | (unsigned)practice->judges_worst << KIND_WORST;
}

static bool passes(struct judging *judging, struct trial *trial, bool may_be_slow)
{
    if (failed(&judging->job->error) ||
        !trial_run(judging, trial, judging->job->options.time_limit, "testing"))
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
static void test(struct judging *judging, struct trial *trial)
{
    struct job *job = judging->job;
    const struct problem *problem = judging->problem;
    if (job->options.file) {
        rewrite(problem, &job->reader, &(struct edit){0}, &trial->input);
        passes(judging, trial, false);
        return;
    }
    struct suite suite = {.problem = problem, .rng = {job->options.seed}};
    suite.kinds = kinds_to_try(&job->options, problem->practice);
    text_put(&trial->input, problem->practice->sample);
    while (passes(judging, trial, suite.is_huge) && suite_next(&suite, &trial->input))
        continue;
}

static bool save(const char *path, const struct text *input, struct error *error)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
        text_write(input, descriptor, path);
        if (close(descriptor) == 0)
            return !failed(error);
    }
    return fail(error, "cannot write %s: %s", path, strerror(errno));
}

static void investigate(struct judging *judging, struct trial *failure)
{
    struct job *job = judging->job;
    struct findings findings = {.failure = failure};
    list_suspected_mistakes(judging, failure);
    findings.is_smallest = shrink(judging, failure);
    findings.mistake = diagnose(judging);
    if (failed(&job->error))
        return;
    findings.is_saved = job->options.save && save(job->options.save, &failure->input, &job->error);
    report_failure(judging, &findings);
    job->found_wrong = true;
}

void run_judge(struct job *job, const struct problem *problem)
{
    struct judging judging = {.job = job, .problem = problem};
    struct trial trial;
    trial_init(&trial, &job->error);
    test(&judging, &trial);
    if (!failed(&job->error)) {
        if (trial.verdict == ACCEPTED)
            report_acceptance(&judging);
        else
            investigate(&judging, &trial);
    }
    trial_free(&trial);
}
