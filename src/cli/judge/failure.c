// The report on a failure: its verdict, its evidence, and then the notes and the advice. It claims
// only what was observed, and hides nothing that was.
#include "cli/judge/failure.h"

#include <inttypes.h>

#include "base/bits.h"
#include "cli/evidence.h"
#include "cli/judge/causes.h"
#include "cli/judge/failure_evidence.h"
#include "cli/judge/notes.h"

// Says how a run ended that has no wrong output to blame.
static void put_ending(struct text *out, const struct judging *judging, const struct run *run)
{
    const struct trial *original = &judging->totals.failure;
    if (run->ending == OUT_OF_MEMORY) {
        text_print(out, "it reached %.1f MiB, and the limit is %" PRIu64 " MiB.\n",
                   in_mib(run->peak_kib), judging->settings.memory_limit);
    } else if (run->ending == TIMED_OUT) {
        text_print(out, "still running after %g s, on an input of ", original->time_limit);
        put_case_count(out, judging->settings.problem, original->comparison.cases);
        text_put(out, ".\n");
    } else if (run->ending == EXITED) {
        text_print(out, "exit status %d, where a real judge wants 0.\n", run->code);
    } else {
        text_print(out, "killed by signal %d (%s).\n", run->code, strsignal(run->code));
    }
}

// Writes the verdict's line. For a wrong answer, that line may describe one observation, which is
// then taken out of `undescribed`.
static void put_headline(struct text *out, const struct judging *judging,
                         const struct findings *findings, unsigned *undescribed)
{
    const struct trial *failure = &findings->shrunk.trial;
    const struct run *run = &failure->run;
    const char *summary = findings->diagnosis.mistake ? findings->diagnosis.mistake->name : NULL;
    if (!summary && ended_well(run))
        summary = take_description(undescribed);
    put_verdict(out, failure->verdict);
    text_put(out, ": ");
    if (summary)
        text_print(out, "%s.\n", summary);
    else if (ended_well(run) || run->ending == PAST_OUTPUT_LIMIT)
        put_first_difference(out, judging->settings.problem, &failure->comparison);
    else
        put_ending(out, judging, run);
}

static void put_notes(struct text *out, const struct judging *judging,
                      const struct findings *findings, unsigned undescribed)
{
    const struct trial_settings *settings = &judging->settings;
    const struct trial *failure = &findings->shrunk.trial;
    put_first_failure(out, &judging->set);
    put_input_size(out, settings->problem, &findings->diagnosis.shown);
    put_descriptions(out, undescribed);
    if (ended_well(&failure->run))
        put_difference_notes(out, settings->problem, &failure->comparison,
                             judging->totals.has_wrong_items);
    put_other_runs(out, settings->problem->case_name, findings);
    put_limits_of_failure(out, settings, failure->verdict, judging->totals.failure.time_limit);
    put_input_warnings(out, judging, failure);
    put_as_saved(out, &judging->file);
    put_flag_notes(out, &judging->job->options);
}

static void put_advice(struct text *out, const struct trial_settings *settings,
                       const struct diagnosis *diagnosis)
{
    if (diagnosis->mistake)
        text_print(out, "%s\n", diagnosis->mistake->advice);
    put_causes(out, settings, diagnosis);
    // A write out of bounds need not crash: it can also cause endless or changing output.
    bool may_be_out_of_bounds = diagnosis->shown.run.ending == SIGNALLED ||
                                diagnosis->observed & (TOO_MUCH_OUTPUT | NOT_REPEATABLE);
    if (may_be_out_of_bounds && is_legal_input(settings, &diagnosis->shown))
        put_compiler_flags(out);
}

// A solution that has answered some input rightly is a solution to this problem.
static bool has_passed_a_run(const struct test_totals *totals, const struct findings *findings)
{
    unsigned verdicts = totals->verdicts | findings->shrunk.other_verdicts;
    return has_bit(verdicts, ACCEPTED) || has_bit(verdicts, PRESENTATION_ERROR);
}

struct report report_failure(const struct judging *judging, const struct findings *findings)
{
    const struct diagnosis *diagnosis = &findings->diagnosis;
    struct report report = {0};
    unsigned undescribed = diagnosis->observed;
    put_headline(&report.verdict, judging, findings, &undescribed);

    put_evidence(&report.evidence, judging, findings);
    if (has_difference(&diagnosis->shown))
        put_differing_lines(&report.differing_lines, &diagnosis->shown.comparison);

    put_notes(&report.help, judging, findings, undescribed);
    put_advice(&report.help, &judging->settings, diagnosis);
    bool offers_format =
        judging->job->is_default_format && !has_passed_a_run(&judging->totals, findings);
    put_problem(&report.help, judging->settings.problem, offers_format);
    return report;
}
