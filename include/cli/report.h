// The parts of the reports of --check and --judge. They show the evidence itself, so that the
// reader can see what we did not think of.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "practice/compare.h"

extern const char *const verdict_names[VERDICTS];

static inline double in_mib(uint64_t kib)
{
    return (double)kib / 1024;
}

void put_verdict(struct text *out, enum verdict verdict);

// How many rows of a screen the text takes.
size_t count_rows(const struct text *text);

// A failure is told in three parts. The help comes last, since a terminal shows a report's end.
struct report {
    struct text verdict, evidence, help;
    struct text differing_lines; // the expected line and the given one, if there is a wrong one
};

// Prints the report, and frees its texts. If the report does not fit a screen, the verdict and the
// differing lines are printed again before the help.
void print_report(struct report *report);

// Adds a number of cases, such as "1 query" or "3 games".
void put_case_count(struct text *out, const struct problem *problem, uint32_t count);

// Names the problem and, with `offers_format`, the flag that chooses another.
void put_problem(struct text *out, const struct problem *problem, bool offers_format);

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

#endif
