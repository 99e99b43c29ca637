// The parts of --judge that face the user: its reports, --save, and the command that repeats it.
#ifndef CLI_JUDGE_JUDGE_REPORT_H
#define CLI_JUDGE_JUDGE_REPORT_H

#include "cli/report.h"
#include "cli/sets.h"
#include "practice/stages.h"

// What one use of --judge has found so far.
struct judging {
    const struct job *job;
    struct judge judge;
    struct file_set set; // empty if the inputs are generated
    struct results results;
    struct file_result file; // the first file that failed, or else the latest
};

// ---- judge_report.c ----

// The caller of either report adds the command that repeats the run.
void report_acceptance(struct text *out, const struct judging *judging);
struct report report_failure(const struct judging *judging, const struct findings *findings);

// ---- notes.c ----
// Each function adds a note to a report, or nothing if the note does not apply.

// Points out a flag that did not do what the user may think: one of ours that came after the --, or
// --kind beside a file.
void put_flag_notes(struct text *out, const struct options *options);

// If the user's file is not in its clean form, says how, and how the solution did on the file as
// saved.
void put_as_saved(struct text *out, const struct file_result *file);
// Gives the real judge's limits on time and memory.
void put_real_limits(struct text *out, const struct real_judge *real, bool advises_time_limit);
// Gives the real judge's limits after a run that passed one of ours. `seconds` was its time limit.
void put_limits_of_failure(struct text *out, const struct judge *judge, enum verdict verdict,
                           double seconds);
// Says what other runs showed: another result on the same input, or other verdicts on other inputs.
void put_other_runs(struct text *out, const char *case_name, const struct findings *findings);

// Says so if the user's file, or the input that is shown, breaks the statement or is disputed.
void put_input_warnings(struct text *out, const struct judging *judging, const struct trial *shown);

// Whether the trial's input keeps to the statement, and has no case on which solutions disagree.
bool is_legal_input(const struct judge *judge, const struct trial *trial);

// ---- causes.c ----

// Some observations need a sentence of their own. This takes the first such observation out of the
// set and returns its sentence, or returns NULL if none is left.
const char *take_description(unsigned *observed);

// Adds the sentence of each such observation in the set.
void put_descriptions(struct text *out, unsigned observed);

// Lists the usual causes of everything that was observed.
void put_causes(struct text *out, const struct judge *judge, const struct diagnosis *diagnosis);

// ---- save.c ----

// Fails if --save names a file that the command uses.
bool check_save(const struct options *options, const struct command *command, struct error *error);

// Writes the smallest input that got the verdict where --save says, and adds a line on how that
// went.
void save_input(struct text *out, const struct judging *judging, const struct findings *findings);

// ---- repeat.c ----

// Adds the command that repeats this run: the user's own, with --seed and, after a failure, --save.
// If the user's command needs neither flag added, this adds nothing.
void put_command(struct text *out, const struct judging *judging);

#endif
