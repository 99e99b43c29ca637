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

static bool passes(struct court *court, struct trial *trial, bool may_be_slow)
{
    if (failed(&court->job->fault) ||
        !trial_run(court, trial, court->job->options.time_limit, "testing"))
        return false;
    if (may_be_slow && trial->verdict == TIME_LIMIT_EXCEEDED) {
        trial->verdict = ACCEPTED;
        return true;
    }
    court->cases += trial->comparison.cases;
    if (trial->run.seconds > court->slowest)
        court->slowest = trial->run.seconds;
    return trial->verdict == ACCEPTED;
}

// Leaves in `trial` the first input that fails, or else the last one.
static void test(struct court *court, struct trial *trial)
{
    struct job *job = court->job;
    const struct problem *problem = court->problem;
    if (job->options.file) {
        rewrite(problem, &job->reader, &(struct edit){0}, &trial->input);
        passes(court, trial, false);
        return;
    }
    struct suite suite = {.problem = problem, .rng = {job->options.seed}};
    suite.kinds = kinds_to_try(&job->options, problem->practice);
    text_put(&trial->input, problem->practice->sample);
    while (passes(court, trial, suite.is_huge) && suite_next(&suite, &trial->input))
        continue;
}

static bool save(const char *path, const struct text *input, struct fault *fault)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
        text_write(input, descriptor, path);
        if (close(descriptor) == 0)
            return !failed(fault);
    }
    return fail(fault, "cannot write %s: %s", path, strerror(errno));
}

static void investigate(struct court *court, struct trial *failure)
{
    struct job *job = court->job;
    struct findings findings = {.failure = failure};
    open_inquiry(court, failure);
    findings.is_smallest = shrink(court, failure);
    findings.mistake = diagnose(court);
    if (failed(&job->fault))
        return;
    findings.is_saved = job->options.save && save(job->options.save, &failure->input, &job->fault);
    report_failure(court, &findings);
    job->found_wrong = true;
}

void run_judge(struct job *job, const struct problem *problem)
{
    struct court court = {.job = job, .problem = problem};
    struct trial trial;
    trial_init(&trial, &job->fault);
    test(&court, &trial);
    if (!failed(&job->fault)) {
        if (trial.verdict == ACCEPTED)
            report_acceptance(&court);
        else
            investigate(&court, &trial);
    }
    trial_free(&trial);
}
