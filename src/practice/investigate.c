// Takes a failure through the later stages of judging, and shares out the time for them.
#include "practice/judge.h"

// The first is for all the stages together.
static const double allowance_seconds = 15, shrink_seconds = 10, alone_seconds = 1;

// A run that crashed or was stopped may have printed a wrong answer first, which is easier to mend.
static struct trial try_wrong_case_alone(const struct judge *judge, const struct trial *failure)
{
    struct trial alone = {0};
    struct edit edit = {.kept = {failure->comparison.first.number - 1, 1}, .drop_disputed = true};
    if (trial_edit(judge, &alone, failure, edit))
        trial_run(judge, &alone, alone_seconds);
    return alone;
}

struct findings investigate(const struct judge *judge, const struct results *results)
{
    const struct trial *failure = &results->failure;
    struct findings findings = {0};
    struct trial alone = {0};
    struct judge hurried = with_deadline(judge, allowance_seconds);
    struct judge shrinking = with_deadline(judge, shrink_seconds);
    judge->runner->activity = "shrinking";
    if (failure->verdict > WRONG_ANSWER && failure->comparison.cases && has_wrong_line(failure)) {
        alone = try_wrong_case_alone(&hurried, failure);
        if (alone.verdict == WRONG_ANSWER && alone.comparison.cases)
            failure = &alone;
        else
            findings.wrong_case = failure->comparison.first.number;
    }

    if (failure->verdict == TIME_LIMIT_EXCEEDED) {
        findings.shrunk.trial = trial_copy(failure);
        judge->runner->activity = "timing";
        findings.timings = time_apart(&hurried, failure);
        findings.shrunk.other_verdicts = findings.timings.verdicts;
        findings.diagnosis = findings.timings.diagnosis;
    } else {
        // A candidate that takes far longer than the original has gone wrong in another way.
        findings.shrunk = shrink(&shrinking, failure, 1 + 4 * failure->run.seconds);
        findings.shrunk.other_verdicts |= verdict_bit(&results->failure);
        judge->runner->activity = "naming the mistake";
        findings.diagnosis = diagnose(&hurried, failure, &findings.shrunk.trial);
    }
    if (!judge->runner->has_had_output)
        findings.diagnosis.observed |= NO_OUTPUT;
    trial_free(&alone);
    return findings;
}

void findings_free(struct findings *findings)
{
    trial_free(&findings->shrunk.trial);
    trial_free(&findings->timings.part);
}
