// The notes in a report of --judge. Each function adds one, or nothing if it does not apply.
#ifndef CLI_JUDGE_NOTES_H
#define CLI_JUDGE_NOTES_H

#include "cli/judge/judging.h"
#include "practice/investigate.h"

// Points out a flag that did not do what the user may think: one of ours that came after the --, or
// --kind beside a file.
void put_flag_notes(struct text *out, const struct options *options);

// If the user's file is not in its clean form, says how, and how the solution
// did on the file as saved.
void put_as_saved(struct text *out, const struct file_result *file);

// Gives the real judge's limits on time and memory.
void put_real_limits(struct text *out, const struct real_judge *real, bool advises_time_limit);

// Gives the real judge's limits after a run exceeded our time or memory limit. `seconds` was that
// run's time limit.
void put_limits_of_failure(struct text *out, const struct trial_settings *settings,
                           enum verdict verdict, double seconds);

// Says what other runs showed: another result on the same input, or other verdicts on other inputs.
void put_other_runs(struct text *out, const char *case_name, const struct findings *findings);

// Gives the size of an input that is too long to show whole, since that may be the only clue.
void put_input_size(struct text *out, const struct problem *problem, const struct trial *shown);

// Says so if the user's file, or the input that is shown, breaks the statement or is disputed.
void put_input_warnings(struct text *out, const struct judging *judging, const struct trial *shown);

// Whether the trial's input keeps to the statement, and has no case on which solutions disagree.
bool is_legal_input(const struct trial_settings *settings, const struct trial *trial);

#endif
