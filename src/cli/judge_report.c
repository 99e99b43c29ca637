// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include "cli/judging.h"

#include <inttypes.h>
#include <signal.h>

#include "base/memory.h"

// The reader may be someone whom the real judge has rejected, so this says where we were kinder.
static void put_allowances(struct text *out, const struct judge *judge,
                           const struct results *results)
{
    const struct real_judge *real = &judge->problem->practice->real_judge;
    if (results->needed_longer_limit)
        text_print(out,
                   "A list of full size gets %d times the limit of %g s, and a run needed that.\n",
                   HUGE_TIME_FACTOR, judge->time_limit);
    if ((real->seconds && (results->needed_longer_limit || results->slowest > real->seconds)) ||
        (real->mib && in_mib(results->peak_kib) > real->mib))
        put_real_limits(out, real);
}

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
    put_allowances(out, &judging->judge, results);
    put_setting(out, judging, false);
    put_untried(out, judging);
    put_errors(out, "Standard error, from one run", &results->with_errors.run);
}

// The signal's name, if it is one by which a program dies of its own fault.
static const char *name_of_crash(const struct run *run)
{
    static const struct {
        int number;
        const char *name;
    } crashes[] = {{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},
                   {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"}};
    for (size_t i = 0; i < COUNT_OF(crashes) && run->ending == SIGNALLED; i++)
        if (crashes[i].number == run->code)
            return crashes[i].name;
    return NULL;
}

// For a wrong answer, the headline takes one observation out of `unsaid`.
static void put_headline(struct text *out, const struct judge *judge,
                         const struct findings *findings, unsigned *unsaid)
{
    const struct trial *failure = &findings->shrunk.trial;
    const struct run *run = &failure->run;
    uint32_t cases = failure->comparison.cases;
    const char *summary = findings->diagnosis.mistake ? findings->diagnosis.mistake->name : NULL;
    if (!summary && ended_well(run))
        summary = describe_next(unsaid);
    put_verdict(out, failure->verdict);
    text_put(out, ": ");
    if (summary)
        text_print(out, "%s.\n", summary);
    else if (ended_well(run) || run->ending == FLOODED)
        put_first_difference(out, judge->problem, &failure->comparison);
    else if (run->ending == OUT_OF_MEMORY)
        text_print(out, "it reached %.1f MiB, and the limit is %" PRIu64 " MiB.\n",
                   in_mib(run->peak_kib), judge->memory_limit);
    else if (run->ending == TIMED_OUT)
        text_print(out, "still running after %g s, on an input of %" PRIu32 " %s.\n",
                   failure->time_limit, cases,
                   cases == 1 ? judge->problem->case_name : judge->problem->practice->cases_name);
    else if (run->ending == EXITED)
        text_print(out, "exit status %d, where a judge wants 0.\n", run->code);
    else if (name_of_crash(run))
        text_print(out, "killed by signal %d, %s (%s).\n", run->code, name_of_crash(run),
                   strsignal(run->code));
    else
        text_print(out, "killed by signal %d (%s).\n", run->code, strsignal(run->code));
}

static void put_evidence(struct text *out, const struct judging *judging,
                         const struct findings *findings, const struct trial *shown, bool is_fair)
{
    const struct problem *problem = judging->judge.problem;
    const struct comparison *comparison = &shown->comparison;
    const struct run *run = &shown->run, *first = &judging->results.failure.run;
    bool is_slow = findings->shrunk.trial.verdict == TIME_LIMIT_EXCEEDED;
    // A killed program loses its buffered output, so what is missing there shows nothing.
    bool shows_difference = has_wrong_line(shown) || (ended_well(run) && !is_slow);
    if (is_slow) {
        put_timings(out, problem, &findings->shrunk.trial, &findings->timings);
        put_title_of_part(out, problem, &findings->timings);
    } else {
        bool is_smallest = findings->shrunk.is_smallest && !findings->diagnosis.rerun.differs;
        text_put(out, is_smallest && is_fair ? "\nSmallest input" : "\nInput");
    }

    size_t lines = count_lines(&shown->input);
    if (is_slow && lines > EXCERPT_LINES) { // no few lines of it are what makes it slow
        text_print(out, ": %zu lines, too many to show.\n", lines);
    } else {
        text_put(out, ":\n");
        put_input(out, &shown->input, shows_difference ? comparison->first.input_line : 0);
    }
    if (shows_difference || !is_slow) {
        put_outputs(out, comparison, "Your output", shows_difference);
        if (run->ending != EXITED && run->ending != FLOODED)
            text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    }
    if (run->errors.length)
        put_errors(out, "Standard error", run);
    else
        put_errors(out, "Standard error, from another run",
                   first->errors.length ? first : &judging->results.with_errors.run);
    if (shows_difference &&
        !(findings->diagnosis.observed & (NO_OUTPUT | SAME_OUTPUT | OTHER_TEXT)))
        put_explanation(out, problem, comparison);
}

struct report report_failure(const struct judging *judging, const struct findings *findings)
{
    const struct judge *judge = &judging->judge;
    const struct diagnosis *diagnosis = &findings->diagnosis;
    const struct trial *failure = &findings->shrunk.trial;
    const struct trial *shown =
        failure->verdict == TIME_LIMIT_EXCEEDED ? &findings->timings.part : failure;
    struct report report = {0};
    struct text *help = &report.help;
    unsigned unsaid = diagnosis->observed;
    put_headline(&report.verdict, judge, findings, &unsaid);

    put_first_failure(help, &judging->set);
    for (const char *words; (words = describe_next(&unsaid)) != NULL;)
        text_print(help, "Also, %s.\n", words);
    if (ended_well(&failure->run))
        put_difference_notes(help, judge->problem, &failure->comparison,
                             judging->results.has_wrong_items);
    put_other_runs(help, judge->problem->case_name, findings);
    put_limits_of_failure(help, judge, failure);
    bool is_fair = put_fairness(help, judging, shown);
    put_as_saved(help, &judging->file);
    put_setting(help, judging, true);
    if (diagnosis->mistake)
        text_print(help, "%s\n", diagnosis->mistake->advice);
    put_causes(help, judge->problem->practice, diagnosis->observed);
    // A write out of bounds need not crash.
    if (is_fair && (name_of_crash(&failure->run) || failure->comparison.exceeds_output_limit ||
                    diagnosis->observed & NOT_REPEATABLE))
        put_compiler_flags(help);

    put_evidence(&report.evidence, judging, findings, shown, is_fair);
    return report;
}
