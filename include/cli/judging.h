// The parts of --judge that face the user: its reports, --save, and the command that repeats it.
#ifndef CLI_JUDGING_H
#define CLI_JUDGING_H

#include "cli/sets.h"
#include "practice/judge.h"

// All that testing has shown.
struct judging {
    const struct job *job;
    struct judge judge;
    struct file_set set; // empty if the inputs are generated
    struct results results;
    struct file_result file; // of the first failure, or else of the latest file
};

// ---- judge_report.c ----

// Both leave out the end, which is put_command's.
void report_acceptance(struct text *out, const struct judging *judging);
void report_failure(struct text *out, const struct judging *judging,
                    const struct findings *findings);

// ---- timeout_report.c ----

void put_timings(struct text *out, const struct problem *problem, const struct trial *failure,
                 const struct timings *timings);

// Says what the input that is shown for a time-out is, and how long it ran.
void put_title_of_part(struct text *out, const struct problem *problem,
                       const struct timings *timings);

// ---- save.c ----

// Fails if --save names a file that the command uses.
bool check_save(const struct options *options, const struct command *command, struct error *error);

// Writes the input where --save says, and adds a line on how that went.
void save_input(struct text *out, const struct judging *judging, const struct text *input);

// ---- repeat.c ----

// Adds the whole command line again, with what it takes to get the same run, and to save a failure.
void put_command(struct text *out, const struct judging *judging);

#endif
