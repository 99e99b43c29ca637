// One run of a program, from its command line to its exit status.
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/options.h"

struct job {
    const struct program *program;
    struct options options;
    struct error error;
    struct text out;
    struct progress progress;
    bool colour;
    bool found_wrong; // the checked solution is
    bool is_reading;
    struct reader reader;
};

// Returns whether there is work to do. Either way, job_finish comes last.
bool job_start(struct job *job, const struct program *program, char **argv);

// Points the user to --help, after a usage error has been recorded. Returns false.
bool job_misused(struct job *job);

// Opens FILE as job->reader.
bool job_open_file(struct job *job);

// Writes what is left, reports any error, and returns the exit status.
int job_finish(struct job *job);

#endif
