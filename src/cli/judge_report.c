// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include "cli/judge_report.h"

#include <inttypes.h>

#include "practice/own_error.h"

// The real judge may still reject a solution that is accepted here. So this says where our limits
// were looser than the real judge's.
static void put_limit_notes(struct text *out, const struct judge *judge,
                            const struct results *results)
{
    const struct real_judge *real = &judge->problem->practice->real_judge;
    bool needed_longer_limit = judge->long_time_limit > judge->time_limit &&
                               judge->problem->practice->long_input &&
                               results->slowest > judge->time_limit;
    if (needed_longer_limit)
        text_print(out, "A run took over %g s. An input gets %g s if it has %s.\n",
                   judge->time_limit, judge->long_time_limit, judge->problem->practice->long_input);
    if (real->seconds && (needed_longer_limit || results->slowest > real->seconds ||
                          in_mib(results->peak_kib) > real->mib))
        put_real_limits(out, real, false);
}

// Says which inputs an accepted solution was not tried on.
static void put_untried(struct text *out, const struct judging *judging)
{
    const struct practice *practice = judging->judge.problem->practice;
    if (!judging->judge.kinds) {
        text_put(out, "No inputs were generated; to try those, leave out the files and folders.\n");
        return;
    }
    if (judging->job->options.has_kind)
        text_put(out, "Left out: the other kinds of input, since --kind was given.\n");
    if (practice->dispute)
        text_print(out, "Left out: inputs with %s, on which solutions disagree.\n",
                   practice->dispute);
    if (!(judging->judge.kinds >> KIND_WORST & 1))
        text_put(out, "Left out: the hardest legal inputs, which --kind worst tries.\n");
}

void report_acceptance(struct text *out, const struct judging *judging)
{
    const struct results *results = &judging->results;
    if (judging->set.is_listed) {
        text_put(out, "\n");
    } else {
        put_verdict(out, ACCEPTED);
        text_print(out, ": %" PRIu64 " case%s in %" PRIu64 " run%s; the slowest run took %.3f s.\n",
                   results->cases, plural(results->cases), results->runs, plural(results->runs),
                   results->slowest);
        text_print(out, "The peak memory was %.1f MiB.\n", in_mib(results->peak_kib));
        put_as_saved(out, &judging->file);
    }
    put_limit_notes(out, &judging->judge, results);
    put_setting(out, judging, false);
    put_untried(out, judging);
    put_errors(out, "Standard error, from one run", &results->with_errors.run);
}

static const char *name_of_cases(const struct problem *problem, const struct trial *trial)
{
    return trial->comparison.cases == 1 ? problem->case_name : problem->practice->cases_name;
}

// Writes the verdict's line. For a wrong answer, that line may describe one observation, which is
// then taken out of `undescribed`.
static void put_headline(struct text *out, const struct judging *judging,
                         const struct findings *findings, unsigned *undescribed)
{
    const struct judge *judge = &judging->judge;
    const struct trial *failure = &findings->shrunk.trial, *original = &judging->results.failure;
    const struct run *run = &failure->run;
    const char *summary = findings->diagnosis.mistake ? findings->diagnosis.mistake->name : NULL;
    if (!summary && ended_well(run))
        summary = describe_next(undescribed);
    put_verdict(out, failure->verdict);
    text_put(out, ": ");
    if (summary)
        text_print(out, "%s.\n", summary);
    else if (ended_well(run) || run->ending == PAST_OUTPUT_LIMIT)
        put_first_difference(out, judge->problem, &failure->comparison);
    else if (run->ending == OUT_OF_MEMORY)
        text_print(out, "it reached %.1f MiB, and the limit is %" PRIu64 " MiB.\n",
                   in_mib(run->peak_kib), judge->memory_limit);
    else if (run->ending == TIMED_OUT)
        text_print(out, "still running after %g s, on an input of %" PRIu32 " %s.\n",
                   original->time_limit, original->comparison.cases,
                   name_of_cases(judge->problem, original));
    else if (run->ending == EXITED)
        text_print(out, "exit status %d, where a judge wants 0.\n", run->code);
    else
        text_print(out, "killed by signal %d (%s).\n", run->code, strsignal(run->code));
}

// The input that is shown for a time-out is headed by how long it took when it was run again.
static void put_slow_input(struct text *out, const struct judging *judging,
                           const struct findings *findings)
{
    const struct trial *shown = &findings->shrunk.trial;
    struct rerun rerun = findings->diagnosis.rerun;
    const char *title = "The smallest legal input";
    text_put(out, "\n");
    if (findings->shrunk.start_up > 0) {
        text_print(out, "%s takes %.3f s.\n", title, findings->shrunk.start_up);
        title = text_equal(&shown->input, &judging->results.failure.input) ? "The same input again"
                                                                           : "A smaller input";
    }
    text_print(out, "%s, which %s %.3f s:\n", title,
               rerun.verdict == TIME_LIMIT_EXCEEDED ? "is still running after" : "takes",
               rerun.seconds);

    size_t lines = count_lines(&shown->input);
    if (lines <= EXCERPT_LINES)
        put_input(out, &shown->input, 0);
    else // an excerpt would not show why the input is slow
        text_print(out, "  (%" PRIu32 " %s in %zu lines, too many to show)\n",
                   shown->comparison.cases, name_of_cases(judging->judge.problem, shown), lines);
}

// Whose standard error is shown: the shrunk run's if it has any, or else an earlier run's.
static const struct run *run_with_errors(const struct results *results, const struct run *shrunk)
{
    if (shrunk->errors.length)
        return shrunk;
    return results->failure.run.errors.length ? &results->failure.run : &results->with_errors.run;
}

static void put_evidence(struct report *report, const struct judging *judging,
                         const struct findings *findings, bool is_legal)
{
    struct text *out = &report->evidence;
    const struct trial *shown = &findings->shrunk.trial;
    const struct comparison *comparison = &shown->comparison;
    const struct run *run = &shown->run, *with_errors = run_with_errors(&judging->results, run);
    // A killed program loses its buffered output, so what is missing there shows nothing.
    bool shows_difference = has_wrong_line(shown) || ended_well(run);
    if (run->ending == TIMED_OUT) {
        put_slow_input(out, judging, findings);
    } else {
        bool is_smallest = findings->shrunk.is_smallest && !findings->diagnosis.rerun.differs;
        text_put(out, is_smallest && is_legal ? "\nSmallest input:\n" : "\nInput:\n");
        put_input(out, &shown->input, shows_difference ? comparison->first.input_line : 0);
    }
    if (shows_difference || run->ending != TIMED_OUT) {
        put_outputs(out, comparison, "Your output", shows_difference);
        if (run->ending != EXITED && run->ending != PAST_OUTPUT_LIMIT)
            text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    }
    const char *title = with_errors == run ? "Standard error" : "Standard error, from another run";
    put_errors(out, title, with_errors);
    if (shows_difference &&
        !(findings->diagnosis.observed & (NO_OUTPUT | SAME_OUTPUT | OTHER_TEXT)))
        put_explanation(out, judging->judge.problem, comparison);

    if (slice_length(own_error(with_errors)))
        put_own_error(&report->key_evidence, title, with_errors);
    else if (shows_difference)
        put_differing_lines(&report->key_evidence, comparison);
}

struct report report_failure(const struct judging *judging, const struct findings *findings)
{
    const struct judge *judge = &judging->judge;
    const struct diagnosis *diagnosis = &findings->diagnosis;
    const struct trial *failure = &findings->shrunk.trial;
    struct report report = {0};
    struct text *help = &report.help;
    unsigned observed = diagnosis->observed;
    if (slice_length(own_error(run_with_errors(&judging->results, &failure->run))))
        observed &= ~(unsigned)NO_OUTPUT; // the solution has said itself why it printed nothing
    unsigned undescribed = observed;
    put_headline(&report.verdict, judging, findings, &undescribed);

    put_first_failure(help, &judging->set);
    for (const char *words; (words = describe_next(&undescribed)) != NULL;)
        text_print(help, "Also, %s.\n", words);
    if (ended_well(&failure->run))
        put_difference_notes(help, judge->problem, &failure->comparison,
                             judging->results.has_wrong_items);
    put_other_runs(help, judge->problem->case_name, findings);
    put_limits_of_failure(help, judge, failure->verdict, judging->results.failure.time_limit);
    put_input_warnings(help, judging, failure);
    put_as_saved(help, &judging->file);
    put_setting(help, judging, true);
    if (diagnosis->mistake)
        text_print(help, "%s\n", diagnosis->mistake->advice);
    put_causes(help, judge->problem->practice, observed);
    bool is_legal = is_legal_input(judge, failure);
    // A write out of bounds need not crash: it can also cause endless or changing output.
    if (is_legal &&
        (failure->run.ending == SIGNALLED || observed & (TOO_MUCH_OUTPUT | NOT_REPEATABLE)))
        put_compiler_flags(help);

    put_evidence(&report, judging, findings, is_legal);
    return report;
}
