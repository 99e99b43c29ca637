// The parts of the reports of --check and --judge. They show the evidence itself, so that the
// reader can see what we did not think of.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/job.h"
#include "practice/trial.h"

// ---- report.c ----

extern const char *const verdict_names[VERDICTS];

static inline double in_mib(uint64_t kib)
{
    return (double)kib / 1024;
}

void put_verdict(struct text *out, enum verdict verdict);

// A failure is told in three parts. The help comes last, since a terminal shows a report's end.
struct report {
    struct text verdict, evidence, help;
    struct text key_evidence; // the solution's own error, or else the two lines that differ
};

// Prints the report, and frees its texts. If the report does not fit a screen, the verdict and the
// key evidence are printed again before the help.
void print_report(struct report *report);

void put_problem(struct text *out, const struct problem *problem, bool is_default);

// Gives the compiler flags that find a bad read or write.
void put_compiler_flags(struct text *out);

// Says, as the end of a headline, how the output first goes wrong.
void put_first_difference(struct text *out, const struct problem *problem,
                          const struct comparison *comparison);

// Says how many wrong answers a change of flags would put right. The caller ends the sentence.
void put_other_flags(struct text *out, const struct comparison *comparison);

// Adds the notes on a difference, such as the two numbers of lines. `has_wrong_items` is whether
// any input that was tried would fail with --ignore-space too.
void put_difference_notes(struct text *out, const struct problem *problem,
                          const struct comparison *comparison, bool has_wrong_items);

// If `violation` holds an error, adds `lead` and then the error's position and message.
void put_violation(struct text *out, const char *lead, const struct error *violation);

// ---- evidence.c ----

enum { EXCERPT_LINES = 40 }; // the most that is shown of any one text

// Shows an input. Of a long one it shows the part around `line`, which counts from 1.
void put_input(struct text *out, const struct text *input, uint64_t line);

// Shows the expected output, and then the output that was checked, under the heading `name`.
void put_outputs(struct text *out, const struct comparison *comparison, const char *name,
                 bool marks_difference);

// Shows only the first line that differs, as it was expected and as it was given.
void put_differing_lines(struct text *out, const struct comparison *comparison);

// Shows the one line of the run's standard error that best says what went wrong.
void put_own_error(struct text *out, const char *title, const struct run *run);

// put_errors shows a run's standard error, and put_explanation why the right answer is right. Each
// adds nothing if its text is empty.
void put_errors(struct text *out, const char *title, const struct run *run);
void put_explanation(struct text *out, const struct problem *problem,
                     const struct comparison *comparison);

#endif
