// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include <inttypes.h>
#include <signal.h>

#include "base/memory.h"
#include "cli/judging.h"
#include "cli/report.h"

static void put_setting(struct text *out, const struct judging *judging)
{
    const struct job *job = judging->job;
    const struct practice *practice = judging->judge.problem->practice;
    const struct trial *failure = &judging->results.failure;
    bool fails_sample = failure->verdict > PRESENTATION_ERROR &&
                        failure->input.length == strlen(practice->sample) &&
                        memcmp(failure->input.bytes, practice->sample, failure->input.length) == 0;
    text_print(out, "The problem is %s.\n", practice->title);
    if (fails_sample && job->other_problems)
        text_print(out, "It fails the sample. %s\n", job->other_problems);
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
        text_print(out, "Its peak memory was %.1f MiB.\n", in_mib(results->peak_kib));
        put_as_saved(out, &judging->file);
    }
    put_setting(out, judging);
    if (!judging->judge.kinds)
        text_put(out, "No inputs were generated; to try those, leave out the files and folders.\n");
    else if (!(judging->judge.kinds >> KIND_WORST & 1))
        text_put(out, "The hardest legal inputs were left out; --kind worst tries them.\n");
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
        text_print(out, "still running after %g s, on an input of %" PRIu32 " case%s.\n",
                   failure->time_limit, cases, plural(cases));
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

static void put_slowness(struct text *out, const char *case_name, const struct findings *findings)
{
    static const char *const advice[] = {
        [SLOW_UNKNOWN] = "",
        [SLOW_ALONE] = "Look for a search that repeats its work, or a loop that never ends.\n",
        [SLOW_BY_NUMBER] =
            "The time is in their number. Look for work that each repeats, such as a memo that is thrown away.\n",
        [SLOW_TOGETHER] =
            "They are slow only together. Look for state that is not reset, or an item that is only partly read.\n",
    };
    const struct slowness *slowness = &findings->slowness;
    const struct trial *failure = &findings->shrunk.trial, *part = &slowness->part;
    if (slowness->cause == SLOW_ALONE)
        text_print(out, "%c%s %" PRIu32 " is slow alone: it was still running after %.2f s.\n",
                   capital(*case_name), case_name + 1, slowness->quick_cases + 1,
                   slowness->slow_seconds);
    else if (slowness->quick_cases)
        text_print(out,
                   "No %s was slow alone: %" PRIu32 " of the %" PRIu32
                   ", run apart or in small groups, took %.2f s in all.\n",
                   case_name, slowness->quick_cases, failure->comparison.cases,
                   slowness->quick_seconds);
    text_put(out, advice[slowness->cause]);
    if (!text_equal(&part->input, &failure->input))
        text_print(out, "The input below is the slow part, and %s %.2f s.\n",
                   part->run.ending == TIMED_OUT ? "was stopped after" : "took", part->run.seconds);
}

static void put_limits(struct text *out, const struct judge *judge, const struct trial *failure)
{
    const struct real_judge *real = &judge->problem->practice->real_judge;
    if (failure->verdict == TIME_LIMIT_EXCEEDED && failure->time_limit > judge->time_limit)
        text_print(out, "A list of full size gets %d times the limit.\n", HUGE_TIME_FACTOR);
    if (failure->verdict == TIME_LIMIT_EXCEEDED && real->seconds > failure->time_limit)
        text_print(out, "%s allows %u s; to allow the same, give --time-limit %u.\n", real->name,
                   real->seconds, real->seconds);
    if (failure->verdict == MEMORY_LIMIT_EXCEEDED && real->mib > judge->memory_limit)
        text_print(out, "%s allows %u MB.\n", real->name, real->mib);
}

static void put_other_runs(struct text *out, const char *case_name, const struct findings *findings)
{
    const struct diagnosis *diagnosis = &findings->diagnosis;
    enum verdict verdict = findings->shrunk.trial.verdict, second = diagnosis->second_verdict;
    if (diagnosis->is_unrepeatable) {
        text_print(out, "The solution is not repeatable: on the same input again, it got %s%s.\n",
                   verdict_names[second], second == verdict ? " with another output" : "");
        if (verdict != MEMORY_LIMIT_EXCEEDED && second != MEMORY_LIMIT_EXCEEDED)
            text_put(
                out,
                "Look for a variable that is never set, or a use of the clock or of chance.\n");
    }
    if (findings->wrong_case)
        text_print(out,
                   "On the input that first failed, it also printed a wrong line at %s %" PRIu32
                   ".\n",
                   case_name, findings->wrong_case);
    for (unsigned other = ACCEPTED + 1; other < VERDICTS; other++)
        if (findings->shrunk.other_verdicts >> other & 1 && other != verdict)
            text_print(out, "On another input it got %s.\n", verdict_names[other]);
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
                         const struct findings *findings, const struct trial *shown, bool is_fair)
{
    const struct comparison *comparison = &shown->comparison;
    // A killed program loses its buffered output, so what is missing there shows nothing.
    bool shows_difference = ended_well(&shown->run) || has_wrong_line(shown);
    bool is_smallest =
        findings->shrunk.is_smallest && is_fair && !findings->diagnosis.is_unrepeatable;
    enum marks marks = judging->judge.ignore_space ? MARK_LINE : MARK_COLUMN;
    put_input(out, is_smallest ? "Smallest input" : "Input", &shown->input,
              shows_difference ? comparison->first.input_line : 0);
    put_outputs(out, comparison, shows_difference ? marks : MARK_NOTHING);
    if (shown->run.ending != EXITED && shown->run.ending != FLOODED)
        text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    if (shown->run.errors.length)
        put_errors(out, "Standard error", &shown->run);
    else
        put_errors(out, "Standard error, on another input", &judging->results.with_errors.run);
    if (shows_difference && !findings->diagnosis.ignores_input)
        put_explanation(out, judging->judge.problem, comparison);
}

void report_failure(struct text *out, const struct judging *judging,
                    const struct findings *findings)
{
    const struct judge *judge = &judging->judge;
    const struct trial *failure = &findings->shrunk.trial;
    bool is_slow = failure->verdict == TIME_LIMIT_EXCEEDED;
    const struct trial *shown = is_slow ? &findings->slowness.part : failure;
    put_headline(out, judge, findings);
    if (ended_well(&failure->run))
        put_difference_notes(out, judge->problem, &failure->comparison,
                             judging->results.has_wrong_items);
    if (is_slow)
        put_slowness(out, judge->problem->case_name, findings);
    put_limits(out, judge, failure);
    put_other_runs(out, judge->problem->case_name, findings);
    bool is_fair = put_fairness(out, judging, shown);
    put_as_saved(out, &judging->file);
    if (name_of_crash(&failure->run) && is_fair)
        text_put(
            out,
            "To find the place in C or C++, judge it again, compiled with:\n  -g -Wall -fsanitize=address,undefined\n");
    put_setting(out, judging);
    put_evidence(out, judging, findings, shown, is_fair);
}
