// The reports of --check and --judge. Each starts with its verdict, and fits one screen.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "practice/judge.h"

extern const char *const verdict_names[VERDICTS];

static inline double in_mib(long kib)
{
    return (double)kib / 1024;
}

// Takes a comparison's other_flags, right_with_other_flags, differing, and the plural of that.
#define OTHER_FLAGS_FORMAT "%s would remove %" PRIu32 " of the %" PRIu32 " difference%s"

// Starts a report's first line with the verdict, and ends it with the rest, wrapped.
void put_headline(struct text *out, enum verdict verdict, const char *format, ...) PRINTF_LIKE(3);

// Adds a wrapped paragraph.
void put_prose(struct text *out, const char *format, ...) PRINTF_LIKE(2);

// Adds a headline that says where the output first goes wrong.
void put_first_difference(struct text *out, const struct problem *problem,
                          const struct comparison *comparison);

// Adds the flags that bear on that difference, and then the two lines, with a mark where they part.
void put_expected_and_got(struct text *out, const struct comparison *comparison);

// Fills the screen, but for `reserved` lines, with the input beside the explanation.
void put_input_and_explanation(struct text *out, const struct text *input,
                               const struct problem *problem, const struct comparison *comparison,
                               size_t reserved);

void report_check(const struct problem *problem, const struct comparison *comparison);
void report_acceptance(const struct judging *judging, const struct as_saved *as_saved);
void report_failure(const struct judging *judging, const struct findings *findings);

#endif
