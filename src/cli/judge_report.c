// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include <inttypes.h>
#include <signal.h>

#include "base/memory.h"
#include "cli/judging.h"
#include "cli/report.h"

static void put_setting(struct text *out, const struct judging *judging)
{
    const struct job *job = judging->job;
    put_problem(out, job, judging->judge.problem);
    if (job->options.misplaced_flag)
        text_print(out,
                   "Note: %s went to the solution. If it was meant for %s, put it before the --.\n",
                   job->options.misplaced_flag, program_name);
}

static void put_as_saved(struct text *out, const struct file_result *file)
{
    put_breach(out, "The verdict is on the file's clean form. As saved, it breaks the statement:",
               &file->audit.layout);
    if (file->is_run_as_saved && file->as_saved == ACCEPTED)
        text_put(out, "The solution passes the file as saved.\n");
    else if (file->is_run_as_saved)
        text_print(out, "The solution fails on the file as saved: %s.\n",
                   verdict_names[file->as_saved]);
}

// The reader may be someone whom the real judge has rejected, so this says where we were kinder.
static void put_allowances(struct text *out, const struct judge *judge,
                           const struct results *results)
{
    const struct real_judge *real = &judge->problem->practice->real_judge;
    if (results->needed_longer_limit)
        text_print(
            out,
            "A list of full size gets %d times the limit of %g s, and a run needed more than the limit.\n",
            HUGE_TIME_FACTOR, judge->time_limit);
    if (real->seconds && (results->needed_longer_limit || results->slowest > real->seconds))
        text_print(out, "%s allows %u s.\n", real->name, real->seconds);
    if (real->mib && in_mib(results->peak_kib) > real->mib)
        text_print(out, "%s allows %u MB.\n", real->name, real->mib);
}

static void put_untried(struct text *out, const struct judging *judging)
{
    const struct practice *practice = judging->judge.problem->practice;
    const struct real_judge *real = &practice->real_judge;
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
        text_print(
            out,
            "Left out: the hardest legal inputs, which --kind worst tries.\n%s is %s to need them.%s%s\n",
            real->name, real->has_worst_inputs ? "known" : "not known", real->worst_note ? " " : "",
            real->worst_note ? real->worst_note : "");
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
    put_setting(out, judging);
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

static void put_headline(struct text *out, const struct judge *judge,
                         const struct findings *findings)
{
    const struct trial *failure = &findings->shrunk.trial;
    const struct mistake *mistake = findings->diagnosis.mistake;
    const struct run *run = &failure->run;
    uint32_t cases = failure->comparison.cases;
    put_verdict(out, failure->verdict);
    text_put(out, ": ");
    if (mistake)
        text_print(out, "%s.\n%s\n", mistake->name, mistake->advice);
    else if (ended_well(run))
        put_first_difference(out, judge->problem, &failure->comparison);
    else if (run->ending == OUT_OF_MEMORY)
        text_print(out, "it reached %.1f MiB, and the limit is %" PRIu64 " MiB.\n",
                   in_mib(run->peak_kib), judge->memory_limit);
    else if (run->ending == TIMED_OUT)
        text_print(out, "still running after %g s, on an input of %" PRIu32 " %s.\n",
                   failure->time_limit, cases,
                   cases == 1 ? judge->problem->case_name : judge->problem->practice->cases_name);
    else if (run->ending == FLOODED)
        text_put(out, "stopped after a flood of output.\n");
    else if (run->ending == EXITED)
        text_print(out, "exit status %d, where a judge wants 0.\n", run->code);
    else if (name_of_crash(run))
        text_print(out, "killed by signal %d, %s (%s).\n", run->code, name_of_crash(run),
                   strsignal(run->code));
    else
        text_print(out, "killed by signal %d (%s).\n", run->code, strsignal(run->code));
}

static void put_time_limits(struct text *out, const struct judge *judge,
                            const struct trial *failure)
{
    const struct practice *practice = judge->problem->practice;
    const struct real_judge *real = &practice->real_judge;
    if (failure->time_limit > judge->time_limit)
        text_print(out, "A list of full size gets %d times the limit.\n", HUGE_TIME_FACTOR);
    if (real->seconds > failure->time_limit) {
        text_print(out, "%s allows %u s; --time-limit %u allows that here", real->name,
                   real->seconds, real->seconds);
        if (practice->huge_count)
            text_print(out, ", and %u s for a list of full size", HUGE_TIME_FACTOR * real->seconds);
        text_put(out, ".\n");
    }
    if (judge->kinds >> KIND_WORST & 1 && !real->has_worst_inputs)
        text_print(out, "%s is not known to need the inputs of --kind worst.\n", real->name);
}

static void put_rerun(struct text *out, enum verdict first, struct rerun rerun)
{
    if (!rerun.differs)
        return;
    text_print(out, "The solution is not repeatable: on the same input again, it got %s%s.\n",
               verdict_names[rerun.verdict], rerun.verdict == first ? " with another output" : "");
    if (first == MEMORY_LIMIT_EXCEEDED || rerun.verdict == MEMORY_LIMIT_EXCEEDED)
        return; // a size near the limit varies for no fault of the solution's
    text_put(
        out,
        "The usual causes are a variable that is never set, as after a failed read; the order of a set or a hash table; and the clock or chance.\n");
    if (first == TIME_LIMIT_EXCEEDED)
        text_put(out, "For a time-out, a busy machine or a slow first start is another.\n");
}

static void put_other_runs(struct text *out, const char *case_name, const struct findings *findings)
{
    enum verdict verdict = findings->shrunk.trial.verdict;
    put_rerun(out, verdict,
              verdict == TIME_LIMIT_EXCEEDED ? findings->timings.rerun : findings->diagnosis.rerun);
    if (findings->wrong_case)
        text_print(out,
                   "On the input that first failed, it also printed a wrong line at %s %" PRIu32
                   ".\n",
                   case_name, findings->wrong_case);
    for (unsigned other = ACCEPTED + 1; other < VERDICTS; other++)
        if (findings->shrunk.other_verdicts >> other & 1 && other != verdict)
            text_print(out, "Another run got %s.\n", verdict_names[other]);
}

// Says whether the input that is shown is a fair test, and returns that.
static bool put_fairness(struct text *out, const struct judging *judging, const struct trial *shown)
{
    const struct problem *problem = judging->judge.problem;
    struct audit audit;
    audit_text(problem, &shown->input, "", &audit);
    put_breach(out, "The file breaks the statement:", &judging->file.audit.content);
    put_breach(out,
               "So does the input below, and a right solution may fail on it:", &audit.content);
    if (failed(&judging->file.audit.content) && !failed(&audit.content))
        text_put(out, "The input below keeps to it.\n");

    struct trial undisputed = {0};
    trial_edit(&judging->judge, &undisputed, shown, (struct edit){.drop_disputed = true});
    bool is_disputed = !text_equal(&undisputed.input, &shown->input);
    trial_free(&undisputed);
    if (is_disputed)
        text_print(out, "This input has %s, on which solutions disagree.\n",
                   problem->practice->dispute);
    return !is_disputed && !failed(&audit.content);
}

static void put_evidence(struct text *out, const struct judging *judging,
                         const struct findings *findings, const struct trial *shown)
{
    const struct comparison *comparison = &shown->comparison;
    const struct run *run = &shown->run, *first = &judging->results.failure.run;
    bool is_slow = findings->shrunk.trial.verdict == TIME_LIMIT_EXCEEDED;
    // A killed program loses its buffered output, so what is missing there shows nothing.
    bool shows_difference = has_wrong_line(shown) || (ended_well(run) && !is_slow);
    enum marking marking = judging->judge.ignore_space ? MARK_LINE : MARK_COLUMN;
    put_input(out, &shown->input, shows_difference ? comparison->first.input_line : 0);
    if (shows_difference || !is_slow) {
        put_outputs(out, comparison, shows_difference ? marking : MARK_NOTHING);
        if (run->ending != EXITED && run->ending != FLOODED)
            text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    }
    if (run->errors.length)
        put_errors(out, "Standard error", run);
    else
        put_errors(out, "Standard error, from another run",
                   first->errors.length ? first : &judging->results.with_errors.run);
    if (shows_difference && !findings->diagnosis.ignores_input)
        put_explanation(out, judging->judge.problem, comparison);
}

void report_failure(struct text *out, const struct judging *judging,
                    const struct findings *findings)
{
    const struct judge *judge = &judging->judge;
    const struct real_judge *real = &judge->problem->practice->real_judge;
    const struct trial *failure = &findings->shrunk.trial;
    bool is_slow = failure->verdict == TIME_LIMIT_EXCEEDED;
    const struct trial *shown = is_slow ? &findings->timings.part : failure;
    put_headline(out, judge, findings);
    if (ended_well(&failure->run))
        put_difference_notes(out, judge->problem, &failure->comparison,
                             judging->results.has_wrong_items);
    if (is_slow)
        put_time_limits(out, judge, failure);
    if (failure->verdict == MEMORY_LIMIT_EXCEEDED && real->mib > judge->memory_limit)
        text_print(out, "%s allows %u MB.\n", real->name, real->mib);
    put_other_runs(out, judge->problem->case_name, findings);
    bool is_fair = put_fairness(out, judging, shown);
    put_as_saved(out, &judging->file);
    if (name_of_crash(&failure->run) && is_fair)
        text_put(
            out,
            "To find the place in C or C++, judge it again, compiled with:\n  -g -Wall -fsanitize=address,undefined\n");
    put_setting(out, judging);

    if (is_slow) {
        put_timings(out, judge->problem, failure, &findings->timings);
        put_title_of_part(out, judge->problem, &findings->timings);
    } else if (findings->shrunk.is_smallest && is_fair && !findings->diagnosis.rerun.differs) {
        text_put(out, "\nSmallest input:\n");
    } else {
        text_put(out, "\nInput:\n");
    }
    put_evidence(out, judging, findings, shown);
}
