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

// Prints the parts, and frees them. If they do not fit a screen, the verdict comes again before the
// help, with the key evidence.
void print_report(struct report *report);

void put_problem(struct text *out, const struct problem *problem, bool is_default);

// Gives the compiler flags that find a bad read or write.
void put_compiler_flags(struct text *out);

// Says, as the end of a headline, how the output first goes wrong.
void put_first_difference(struct text *out, const struct problem *problem,
                          const struct comparison *comparison);

// Says how many wrong answers a change of flags would put right. It ends no sentence.
void put_other_flags(struct text *out, const struct comparison *comparison);

// Says what else bears on the difference. `has_wrong_items` is of every input that was tried.
void put_difference_notes(struct text *out, const struct problem *problem,
                          const struct comparison *comparison, bool has_wrong_items);

// If there is such a violation, adds `lead` and then its place and message.
void put_violation(struct text *out, const char *lead, const struct error *violation);

// ---- evidence.c ----

enum { EXCERPT_LINES = 40 }; // the most that is shown of any one text

// Keeps the lines around that `line`, which counts from 1.
void put_input(struct text *out, const struct text *input, uint64_t line);

// `name` heads the output that was checked.
void put_outputs(struct text *out, const struct comparison *comparison, const char *name,
                 bool marks_difference);

// Shows only the first line that differs, as it was expected and as it was given.
void put_differing_lines(struct text *out, const struct comparison *comparison);

void put_own_error(struct text *out, const char *title, const struct run *run);

// These two add nothing if there is nothing to show.
void put_errors(struct text *out, const char *title, const struct run *run);
void put_explanation(struct text *out, const struct problem *problem,
                     const struct comparison *comparison);

#endif
