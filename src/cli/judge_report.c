// The reports of --judge. They claim only what was observed, and hide nothing that was.
#include "cli/report.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum { FEWEST_ERROR_ROWS = 5, ROWS_FOR_THE_REST = 12 }; // a title, one game, and blank lines

static void put_seed(struct text *out, const struct judging *judging)
{
    const struct judge_settings *settings = judging->settings;
    if (!judging->has_files)
        put_prose(out, "Repeat this run with --seed %" PRIu64 "%s%s", settings->seed,
                  settings->has_kind ? " --kind " : "",
                  settings->has_kind ? kind_names[settings->kind] : "");
}

static void put_as_saved(struct text *out, const struct as_saved *as_saved)
{
    if (!as_saved->difference[0])
        return;
    put_prose(out, "The verdict is on the file's clean form. As saved, %s.", as_saved->difference);
    if (as_saved->was_cut_short)
        put_prose(out, "On the file as saved, it was stopped early, while still running.");
    else if (as_saved->verdict == ACCEPTED)
        put_prose(out, "The solution passes the file as saved.");
    else
        put_prose(out, "The solution fails on the file as saved: %s.",
                  verdict_names[as_saved->verdict]);
}

void report_acceptance(const struct judging *judging, const struct as_saved *as_saved)
{
    struct text *out = &standard_output;
    uint64_t runs = judging->has_files ? 1 : judging->runs;
    put_headline(out, ACCEPTED,
                 "%" PRIu64 " case%s in %" PRIu64 " run%s; the slowest run took %.3f s.",
                 judging->cases, plural(judging->cases), runs, plural(runs), judging->slowest);
    put_prose(out, "Its peak memory was %.1f MiB.", in_mib(judging->peak_kib));
    put_as_saved(out, as_saved);
    if (!judging->has_files && !(kinds_to_try(judging) >> KIND_WORST & 1))
        put_prose(out, "The slowest legal inputs were left out; --kind worst tries them.");
    put_seed(out, judging);
}

// The signals by which a program dies of its own fault.
static const char *name_of_crash(int number)
{
    static const struct {
        int number;
        const char *name;
    } crashes[] = {{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},
                   {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"}};
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        if (crashes[i].number == number)
            return crashes[i].name;
    return NULL;
}

static void describe_ending(const struct trial *trial, char *words, size_t size)
{
    int code = trial->run.outcome.code;
    enum ending ending = trial->run.outcome.ending;
    uint32_t cases = trial->comparison.cases;
    if (ending == TIMED_OUT)
        snprintf(words, size, "still running after %g s, on an input of %" PRIu32 " case%s",
                 trial->time_limit, cases, plural(cases));
    else if (ending == FLOODED)
        snprintf(words, size, "stopped after a flood of output");
    else if (ending == EXITED)
        snprintf(words, size, "exit status %d, where a judge wants 0", code);
    else if (name_of_crash(code))
        snprintf(words, size, "killed by signal %d, %s (%s)", code, name_of_crash(code),
                 strsignal(code));
    else
        snprintf(words, size, "killed by signal %d (%s)", code, strsignal(code));
}

static void put_cause(struct text *out, const struct judging *judging,
                      const struct findings *findings)
{
    const struct trial *failure = &findings->failure;
    const struct mistake *mistake = findings->mistake;
    char ending[128];
    describe_ending(failure, ending, sizeof ending);
    if (failure->verdict == MEMORY_LIMIT_EXCEEDED) {
        put_headline(out, failure->verdict,
                     "its peak was %.1f MiB, and the limit is %" PRIu64 " MiB.",
                     in_mib(failure->run.outcome.peak_kib), judging->settings->memory_limit);
        if (!ended_well(&failure->run))
            put_prose(out, "That run did not end well either: %s.", ending);
    } else if (!ended_well(&failure->run)) {
        put_headline(out, failure->verdict, "%s.", ending);
        if (mistake)
            put_prose(out, "%c%s.", capital(*mistake->name), mistake->name + 1);
    } else if (mistake) {
        put_headline(out, failure->verdict, "%s.", mistake->name);
    } else {
        put_first_difference(out, judging->problem, &failure->comparison);
    }
    if (findings->other_text.length) {
        const struct line *line = &findings->other_text;
        char shown[SCREEN_COLUMNS - sizeof "The first of it is \"\""];
        escape(shown, sizeof shown, line->bytes, line->length);
        put_prose(out, "The first of it is \"%s\"", shown);
    }
    if (mistake)
        put_prose(out, "%s", mistake->advice);
    if (failure->verdict == TIME_LIMIT_EXCEEDED &&
        failure->time_limit > judging->settings->time_limit)
        put_prose(out, "A list of full size gets %d times the limit.", HUGE_TIME_FACTOR);
    if (failure->verdict == TIME_LIMIT_EXCEEDED)
        put_prose(out, "Look for a search that repeats its work, or a loop that never ends.");
}

// A run that ended well may have used standard error for debugging, which is not worth the room.
static void put_errors(struct text *out, const struct run *run, size_t rows)
{
    struct error_lines lines = pick_error_lines(&run->errors, rows);
    if (lines.text.length && (lines.names_error || !ended_well(run) || !run->output.length)) {
        put_prose(out, lines.is_whole ? "Its standard error:" : "From its standard error:");
        text_append(out, &lines.text);
    }
    if (run->outcome.ending == SIGNALLED && name_of_crash(run->outcome.code) &&
        !lines.names_place) {
        put_prose(out, "To find the place in C or C++, judge it again, compiled with");
        put_prose(out, "  -g -Wall -fsanitize=address,undefined%s",
                  run->outcome.code == SIGABRT ? " and run with ASAN_OPTIONS=handle_abort=1" : "");
    }
    text_free(&lines.text);
}

static void put_other_observations(struct text *out, const struct judging *judging,
                                   const struct findings *findings)
{
    unsigned others = judging->verdicts_seen & ~(1U << ACCEPTED | 1U << findings->failure.verdict);
    if (findings->is_unrepeatable) {
        put_prose(
            out,
            "The solution is not repeatable: on the same input again, it got %s. Look for a variable that is never set, or a use of the clock or of chance.",
            verdict_names[findings->second_verdict]);
        others &= ~(1U << findings->second_verdict);
    }
    if (findings->wrong_before_end)
        put_prose(out, "Before it was shrunk, it had also printed a wrong line at %s %" PRIu32 ".",
                  judging->problem->case_name, findings->wrong_before_end);
    for (unsigned verdict = 0; verdict < VERDICTS; verdict++)
        if (others >> verdict & 1)
            put_prose(out, "On another input it got %s.", verdict_names[verdict]);
    if (findings->is_disputed)
        put_prose(out, "This input has %s, on which solutions disagree.",
                  judging->problem->practice->dispute);
    put_as_saved(out, &findings->as_saved);
}

static void put_path(struct text *out, const char *lead, const char *path)
{
    char shown[3 * SCREEN_COLUMNS];
    escape(shown, sizeof shown, path, strlen(path));
    put_prose(out, "%s %s", lead, shown);
}

static void put_footer(struct text *out, const struct judging *judging,
                       const struct findings *findings)
{
    const char *path = judging->settings->save;
    text_put(out, "\n");
    if (path)
        put_path(out,
                 findings->is_saved ? "The input is saved in" : "The input could not be saved in",
                 path);
    else
        put_prose(out, "To keep the whole input, add --save PATH");
    if (findings->kept_as.length)
        put_path(out, "What was there is kept as", findings->kept_as.bytes);
    put_seed(out, judging);
}

static const char *title_of_input(const struct findings *findings)
{
    if (findings->is_unrepeatable)
        return "It failed on:\n";
    return findings->is_smallest && !findings->is_disputed ? "Smallest input:\n"
                                                           : "Failing input:\n";
}

void report_failure(const struct judging *judging, const struct findings *findings)
{
    const struct trial *failure = &findings->failure;
    // A killed program loses its buffered output, so what is missing there shows nothing.
    bool shows_difference =
        ended_well(&failure->run) ? failure->comparison.first.exists : has_wrong_line(failure);
    struct text report = {0}, middle = {0}, input = {0}, footer = {0};
    put_cause(&report, judging, findings);
    put_other_observations(&middle, judging, findings);
    if (shows_difference)
        put_expected_and_got(&middle, &failure->comparison);
    else
        text_put(&middle, "\n");
    put_footer(&footer, judging, findings);

    size_t used =
        count_lines(&report) + count_lines(&middle) + count_lines(&footer) + ROWS_FOR_THE_REST;
    put_errors(&report, &failure->run, larger(SCREEN_LINES, used + FEWEST_ERROR_ROWS) - used);
    text_append(&report, &middle);
    text_put(&input, title_of_input(findings));
    text_append(&input, &failure->input);
    put_input_and_explanation(&report, &input, judging->problem,
                              shows_difference ? &failure->comparison : NULL, count_lines(&footer));
    text_append(&standard_output, &report);
    text_append(&standard_output, &footer);
    text_free(&report);
    text_free(&middle);
    text_free(&input);
    text_free(&footer);
}
