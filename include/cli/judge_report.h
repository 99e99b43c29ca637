// The parts of --judge that face the user: its reports, --save, and the command that repeats it.
#ifndef CLI_JUDGE_REPORT_H
#define CLI_JUDGE_REPORT_H

#include "cli/report.h"
#include "cli/sets.h"
#include "practice/stages.h"

// All that testing has shown.
struct judging {
    const struct job *job;
    struct judge judge;
    struct file_set set; // empty if the inputs are generated
    struct results results;
    struct file_result file; // the first file that failed, or else the latest
};

// ---- judge_report.c ----

// Both leave out the end, which is put_command's.
void report_acceptance(struct text *out, const struct judging *judging);
struct report report_failure(const struct judging *judging, const struct findings *findings);

// ---- notes.c ----
// Each adds nothing if it has nothing to say.

// Names the problem, and any flag of ours that went to the solution.
void put_setting(struct text *out, const struct judging *judging, bool has_failed);

void put_as_saved(struct text *out, const struct file_result *file);
void put_real_limits(struct text *out, const struct real_judge *real, bool advises_time_limit);
void put_limits_of_failure(struct text *out, const struct judge *judge, enum verdict verdict,
                           double seconds);
void put_other_runs(struct text *out, const char *case_name, const struct findings *findings);

// Says so if the user's file, or the input that is shown, breaks the statement or is disputed.
void put_input_warnings(struct text *out, const struct judging *judging, const struct trial *shown);

// Whether the trial's input keeps to the statement, and has no case on which solutions disagree.
bool is_legal_input(const struct judge *judge, const struct trial *trial);

// ---- causes.c ----

// Takes an observation that needs words of its own out of the set, and returns them; or NULL.
const char *describe_next(unsigned *observed);

void put_causes(struct text *out, const struct practice *practice, unsigned observed);

// ---- save.c ----

// Fails if --save names a file that the command uses.
bool check_save(const struct options *options, const struct command *command, struct error *error);

// Writes the input where --save says, and adds a line on how that went.
void save_input(struct text *out, const struct judging *judging, const struct text *input);

// ---- repeat.c ----

// Adds the whole command line again, with what it takes to get the same run, and to save a failure.
// If it has all that already, this adds nothing.
void put_command(struct text *out, const struct judging *judging);

#endif
