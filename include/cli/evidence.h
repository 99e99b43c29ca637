// Shows the texts of a failure: its input, both outputs, and the explanation.
#ifndef CLI_EVIDENCE_H
#define CLI_EVIDENCE_H

#include "practice/compare.h"

// Shows one line of a user's text, escaped, after `lead`. A blank line gets no lead.
void put_line(struct text *out, const char *lead, struct slice line);

// Says that so many lines are left out, unless there are none.
void put_left_out(struct text *out, uint64_t lines);

// Shows an input. Of a long one it shows the part around `line`, which counts from 1.
void put_input(struct text *out, const struct text *input, uint64_t line);

// Shows the expected output, and then the output that was checked, under the heading `name`.
void put_outputs(struct text *out, const struct comparison *comparison, const char *name,
                 bool marks_difference);

// Shows only the first line that differs, as it was expected and as it was given.
void put_differing_lines(struct text *out, const struct comparison *comparison);

// Shows why the right answer is right, if the comparison has an explanation.
void put_explanation(struct text *out, const struct problem *problem,
                     const struct comparison *comparison);

#endif
