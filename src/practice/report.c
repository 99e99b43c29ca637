// The reports of --check and --judge. Each fits one screen, and starts with the verdict.
#include "practice/judge.h"

#include <inttypes.h>
#include <signal.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum {
    LABEL_WIDTH = sizeof "Expected: " - 1,
    MOST_CONTEXT = 34, // columns shown before the first difference
    ERROR_LINES = 4,
    FOOTER_LINES = 3,
};

struct report {
    const struct judge_settings *settings;
    const struct problem *problem;
    struct text text;
};

static struct report start(const struct judge_settings *settings, const struct problem *problem,
                           enum verdict verdict)
{
    static const char *const names[] = {
        [ACCEPTED] = "Accepted",           [PRESENTATION_ERROR] = "Presentation error",
        [WRONG_ANSWER] = "Wrong answer",   [TIME_LIMIT_EXCEEDED] = "Time limit exceeded",
        [RUNTIME_ERROR] = "Runtime error",
    };
    struct report report = {settings, problem, {0}};
    put_styled(&report.text, verdict == ACCEPTED ? STYLE_GOOD : STYLE_BAD, names[verdict]);
    return report;
}

static void finish(struct report *report)
{
    text_add(&standard_output, report->text.bytes, report->text.length);
    text_free(&report->text);
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

// Shows a line from byte `skipped` on. With `spacing`, its white space is made visible.
static void put_compared(struct report *report, const char *label, const struct line *line,
                         size_t skipped, bool spacing)
{
    size_t length = line->length;
    if (!spacing && length && line->bytes[length - 1] == '\n')
        length--;
    char shown[SCREEN_COLUMNS - LABEL_WIDTH - 2];
    escape(shown, sizeof shown, line->bytes + skipped, length - skipped);
    for (char *space = shown; spacing && (space = strchr(space, ' ')) != NULL;)
        *space = '_';
    text_print(&report->text, "%-*s%s%s\n", LABEL_WIDTH, label, skipped ? "..." : "",
               line->length ? shown : "(nothing more)");
}

static void put_difference(struct report *report, const struct comparison *comparison)
{
    const struct line *expected = &comparison->first.expected, *got = &comparison->first.got;
    bool spacing = comparison->verdict == PRESENTATION_ERROR;
    size_t same = 0;
    while (same + 1 < expected->length && same < got->length &&
           expected->bytes[same] == got->bytes[same])
        same++;
    size_t skipped = same - smaller(same, MOST_CONTEXT);

    text_put(&report->text, "\n");
    put_compared(report, "Expected:", expected, skipped, spacing);
    put_compared(report, "Got:", got, skipped, spacing);
    size_t column = LABEL_WIDTH + (skipped ? strlen("...") : 0) + same - skipped;
    text_print(&report->text, "%*s", (int)column, "");
    put_styled(&report->text, STYLE_BAD, "^");
    text_put(&report->text, spacing ? "  (_ is a space, \\n a line end)\n" : "\n");
}

// Says where the output first goes wrong, to end the first line.
static void put_place(struct report *report, const struct comparison *comparison)
{
    const struct difference *first = &comparison->first;
    const char *name = report->problem->case_name;
    if (!first->expected.length)
        text_put(&report->text, "the output goes on after the last answer.\n");
    else if (!first->got.length)
        text_print(&report->text, "the output ends before %s %" PRIu32 " is answered.\n", name,
                   first->number);
    else if (comparison->verdict == PRESENTATION_ERROR)
        text_print(&report->text, "the answers are right, but not their white space.\n");
    else
        text_print(&report->text, "the answer to %s %" PRIu32 " differs.\n", name, first->number);
}

// Fills the screen, but for `reserved` lines, with the input beside the explanation.
static void put_body(struct report *report, const struct text *input, const char *title,
                     const struct comparison *comparison, size_t reserved)
{
    struct text left = {0}, right = left;
    if (input) {
        text_print(&left, "%s\n", title);
        text_add(&left, input->bytes, input->length);
    }
    if (comparison->explanation.length) {
        text_print(&right, "The right answer to %s %" PRIu32 ":\n", report->problem->case_name,
                   comparison->first.number);
        text_add(&right, comparison->explanation.bytes, comparison->explanation.length);
    }
    put_columns(&report->text, &left, &right, SCREEN_LINES - count_lines(&report->text) - reserved);
    text_free(&left);
    text_free(&right);
}

void report_check(const struct problem *problem, const struct comparison *comparison)
{
    struct report report = start(NULL, problem, comparison->verdict);
    uint32_t differing = comparison->differing, cases = comparison->cases;
    if (comparison->verdict == ACCEPTED) {
        text_print(&report.text, ": %" PRIu32 " case%s, all right.\n", cases, plural(cases));
    } else {
        text_put(&report.text, ": ");
        if (differing)
            text_print(&report.text,
                       "%" PRIu32 " of %" PRIu32 " case%s differ%s, first %s %" PRIu32 ".\n",
                       differing, cases, plural(cases), differing == 1 ? "s" : "",
                       problem->case_name, comparison->first.number);
        else
            put_place(&report, comparison);
        put_difference(&report, comparison);
        put_body(&report, NULL, NULL, comparison, 0);
    }
    finish(&report);
}

static void put_seed(struct report *report, const struct judging *judging)
{
    const struct judge_settings *options = judging->settings;
    if (judging->has_file)
        return;
    text_print(&report->text, "Repeat this run with --seed %" PRIu64, options->seed);
    if (options->has_kind)
        text_print(&report->text, " --kind %s", kind_names[options->kind]);
    text_put(&report->text, "\n");
}

void report_acceptance(const struct judging *judging)
{
    struct report report = start(judging->settings, judging->problem, ACCEPTED);
    text_print(&report.text,
               ": %" PRIu64 " case%s in %" PRIu64 " run%s; the slowest run took %.3f s.\n",
               judging->cases, plural(judging->cases), judging->runs, plural(judging->runs),
               judging->slowest);
    put_seed(&report, judging);
    finish(&report);
}

static void put_mistake(struct report *report, const struct mistake *mistake)
{
    const char *lead = "your answers match a solver that";
    size_t width = strlen("Wrong answer: ") + strlen(lead) + strlen(mistake->name) + 2;
    text_print(&report->text, "%s%c%s.\n%s\n", lead, width > SCREEN_COLUMNS ? '\n' : ' ',
               mistake->name, mistake->advice);
}

static void put_signal(struct report *report, int number)
{
    static const struct {
        int number;
        const char *name, *advice;
    } known[] = {
        {SIGSEGV, "SIGSEGV", "Look for an index out of bounds, or recursion that never ends."},
        {SIGABRT, "SIGABRT", "Look for a failed assertion, an exception or an overrun array."},
        {SIGFPE, "SIGFPE", "Look for a division by zero."},
    };
    text_print(&report->text, "killed by signal %d", number);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].number == number) {
            text_print(&report->text, ", %s (%s).\n%s\n", known[i].name, strsignal(number),
                       known[i].advice);
            return;
        }
    }
    text_print(&report->text, " (%s).\n", strsignal(number));
}

static void put_last_errors(struct report *report, const struct run *run)
{
    const char *end = run->errors + run->errors_length;
    while (end > run->errors && is_white(end[-1]))
        end--;
    if (end == run->errors)
        return;
    const char *at = end;
    for (size_t lines = 0; at > run->errors && (at[-1] != '\n' || ++lines < ERROR_LINES);)
        at--;

    text_put(&report->text, "Its standard error ends with:\n");
    while (at < end) {
        struct line line = take_line(&at, end);
        while (line.length && is_white(line.bytes[line.length - 1]))
            line.length--;
        char shown[SCREEN_COLUMNS - 1];
        escape(shown, sizeof shown, line.bytes, line.length);
        text_print(&report->text, "  %s\n", shown);
    }
}

// Ends the first line with the most useful thing known.
static void put_cause(struct report *report, const struct findings *findings)
{
    const struct run *run = &findings->failure->run;
    text_put(&report->text, ": ");
    if (findings->mistake)
        put_mistake(report, findings->mistake);
    else if (run->ending == TIMED_OUT)
        text_print(&report->text,
                   "still running after %g s.\n"
                   "Look for a search that repeats its work, or a loop that never ends.\n",
                   report->settings->time_limit);
    else if (run->ending == FLOODED)
        text_put(&report->text, "stopped after a flood of output. Look for an endless loop.\n");
    else if (run->ending == SIGNALLED)
        put_signal(report, run->code);
    else if (run->code)
        text_print(&report->text, "exit status %d, where a judge wants 0.\n", run->code);
    else
        put_place(report, &findings->failure->comparison);
    if (findings->failure->verdict == RUNTIME_ERROR)
        put_last_errors(report, run);
}

void report_failure(const struct judging *judging, const struct findings *findings)
{
    const struct trial *failure = findings->failure;
    struct report report = start(judging->settings, judging->problem, failure->verdict);
    put_cause(&report, findings);
    if (failure->comparison.first.exists)
        put_difference(&report, &failure->comparison);
    else
        text_put(&report.text, "\n");
    put_body(&report, &failure->input,
             findings->is_smallest ? "Smallest input:" : "Failing input:", &failure->comparison,
             FOOTER_LINES);
    text_put(&report.text, "\n");
    if (findings->is_saved) {
        const char *path = judging->settings->save;
        char shown[SCREEN_COLUMNS - sizeof "The input is saved in"];
        escape(shown, sizeof shown, path, strlen(path));
        text_print(&report.text, "The input is saved in %s\n", shown);
    } else {
        text_put(&report.text, "To keep the whole input, add --save PATH\n");
    }
    put_seed(&report, judging);
    finish(&report);
}
