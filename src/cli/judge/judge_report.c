// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include "cli/judge/judge_report.h"

#include <inttypes.h>

#include "cli/evidence.h"
#include "cli/judge/causes.h"
#include "cli/judge/notes.h"
#include "cli/judge/standard_error.h"

// The real judge may still reject a solution that is accepted here. So this says where our limits
// were looser than the real judge's.
static void put_limit_notes(struct text *out, const struct trial_settings *settings,
                            const struct test_totals *totals)
{
    const struct real_judge *real = &settings->problem->practice->real_judge;
    const char *long_input = settings->problem->practice->wording.long_input;
    bool has_longer_limit = long_input && settings->long_time_limit > settings->time_limit;
    bool needed_longer_limit = has_longer_limit && totals->slowest > settings->time_limit;
    if (needed_longer_limit)
        text_print(out, "A run took over %g s. An input gets %g s if it has %s.\n",
                   settings->time_limit, settings->long_time_limit, long_input);
    bool exceeds_real_limits =
        totals->slowest > real->seconds || in_mib(totals->peak_kib) > real->mib;
    bool bears_on_real_judge = needed_longer_limit || exceeds_real_limits;
    if (real->seconds && bears_on_real_judge)
        put_real_limits(out, real, false);
}

// Says which inputs an accepted solution was not tried on.
static void put_untried(struct text *out, const struct judging *judging)
{
    const struct practice *practice = judging->settings.problem->practice;
    if (is_on_files(&judging->settings)) {
        text_put(out, "No inputs were generated; to try those, leave out the files and folders.\n");
        return;
    }
    if (judging->job->options.has_kind)
        text_put(out, "Left out: the other kinds of input, since --kind was given.\n");
    if (practice->wording.dispute)
        text_print(out, "Left out: inputs with %s, on which solutions disagree.\n",
                   practice->wording.dispute);
    if (!tries_worst_inputs(&judging->settings))
        text_put(out, "Left out: the hardest legal inputs, which --kind worst tries.\n");
}

void report_acceptance(struct text *out, const struct judging *judging)
{
    const struct test_totals *totals = &judging->totals;
    if (judging->set.is_listed) {
        text_put(out, "\n");
    } else {
        put_verdict(out, ACCEPTED);
        text_print(out, ": %" PRIu64 " case%s in %" PRIu64 " run%s; the slowest run took %.3f s.\n",
                   totals->cases, plural(totals->cases), totals->runs, plural(totals->runs),
                   totals->slowest);
        text_print(out, "The peak memory was %.1f MiB.\n", in_mib(totals->peak_kib));
        put_as_saved(out, &judging->file);
    }
    put_limit_notes(out, &judging->settings, totals);
    put_flag_notes(out, &judging->job->options);
    put_problem(out, judging->settings.problem, false);
    put_untried(out, judging);
    put_standard_error(out, "Standard error, from the first run that wrote any",
                       &totals->with_errors.run, KEEP_START);
}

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
        text_print(out, "exit status %d, where a judge wants 0.\n", run->code);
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

// Heads the input of a time-out with how long the solution takes to start, and to answer it.
static void put_slow_input_title(struct text *out, const struct trial *original,
                                 const struct findings *findings)
{
    const struct shrunk *shrunk = &findings->shrunk;
    const struct trial *shown = &findings->diagnosis.shown;
    bool has_finished = shown->run.ending != TIMED_OUT;
    if (shrunk->smallest_timed_out) {
        text_put(out, "\nThe smallest legal input");
    } else {
        text_print(out, "\nIt starts in %.3f s, and ", shrunk->start_up);
        if (!text_equal(&shown->input, &original->input))
            text_put(out, "this part of that input");
        else
            text_put(out, has_finished ? "that whole input, run again," : "that whole input");
    }

    if (has_finished)
        text_print(out, " takes %.3f s", shown->run.seconds);
    else if (shown->run.seconds > shown->time_limit)
        text_print(out, " is still running after %g s", shown->time_limit);
    else // the time for this report ran out first
        text_print(out, " is still running after %.3f s", shown->run.seconds);
    text_put(out, shrunk->smallest_timed_out ? " too:\n" : ":\n");
}

// Whether the run has a difference to mark. A killed program loses its buffered output, so what is
// missing there shows nothing.
static bool has_difference(const struct trial *trial)
{
    return ended_well(&trial->run) ? trial->verdict != ACCEPTED : has_wrong_line(trial);
}

// Shows the input, unless it is a long one that timed out: no excerpt would show why that is slow.
// Returns whether the input is shown.
static bool put_failing_input(struct text *out, const struct judging *judging,
                              const struct findings *findings)
{
    const struct trial *shown = &findings->diagnosis.shown;
    bool is_time_out = findings->shrunk.trial.verdict == TIME_LIMIT_EXCEEDED;
    bool is_smallest = findings->shrunk.is_smallest && !findings->diagnosis.rerun.differs;
    if (is_time_out)
        put_slow_input_title(out, &judging->totals.failure, findings);
    else if (is_smallest && is_legal_input(&judging->settings, shown))
        text_put(out, "\nSmallest input:\n");
    else
        text_put(out, "\nInput:\n");

    size_t lines = count_lines(&shown->input);
    if (is_time_out && lines > EXCERPT_LINES) {
        text_put(out, "  (");
        put_case_count(out, judging->settings.problem, shown->comparison.cases);
        text_print(out, " in %zu lines, too many to show)\n", lines);
        return false;
    }
    put_input(out, &shown->input, has_difference(shown) ? shown->comparison.first.input_line : 0);
    return true;
}

static void put_answers(struct text *out, const struct problem *problem,
                        const struct diagnosis *diagnosis)
{
    const struct trial *shown = &diagnosis->shown;
    bool was_killed = shown->run.ending != EXITED && shown->run.ending != PAST_OUTPUT_LIMIT;
    put_outputs(out, &shown->comparison, "Your output", has_difference(shown));
    if (was_killed && !has_every_answer(shown))
        text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    if (!(diagnosis->observed & OTHER_TEXT)) // or the answers are right, and need no explaining
        put_explanation(out, problem, &shown->comparison);
}

// Shows the standard error of the run that is shown. If that run has none, an earlier run's may
// still say what is wrong.
static void put_errors(struct text *out, const struct test_totals *totals, const struct run *shown)
{
    const struct run *first_failure = &totals->failure.run;
    const struct run *earlier =
        first_failure->errors.length ? first_failure : &totals->with_errors.run;
    if (shown->errors.length)
        put_standard_error(out, "Standard error", shown, KEEP_END);
    else
        put_standard_error(out, "Standard error, from another run", earlier, KEEP_END);
}

static void put_evidence(struct text *out, const struct judging *judging,
                         const struct findings *findings)
{
    const struct trial *shown = &findings->diagnosis.shown;
    bool is_input_shown = put_failing_input(out, judging, findings);
    if (is_input_shown || has_wrong_line(shown))
        put_answers(out, judging->settings.problem, &findings->diagnosis);
    put_errors(out, &judging->totals, &shown->run);
}

static void put_notes(struct text *out, const struct judging *judging,
                      const struct findings *findings, unsigned undescribed)
{
    const struct trial_settings *settings = &judging->settings;
    const struct trial *failure = &findings->shrunk.trial;
    put_first_failure(out, &judging->set);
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
    return verdicts & (1U << ACCEPTED | 1U << PRESENTATION_ERROR);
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
