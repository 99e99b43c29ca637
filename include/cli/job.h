// One run of a program, from its command line to its exit status.
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "base/output.h"
#include "cli/options.h"

#define RELEASE "2.0.0" // the Makefile reads it from here, to name the archive

struct job;

struct program {
    const char *name;
    struct syntax syntax;

    // Adds advice to the job's error, if the refused input looks like another format's.
    void (*guess_format)(struct job *job, const struct reader *refused);
};

struct job {
    const struct program *program;
    char **argv; // the command line
    struct options options;
    bool is_default_format; // whether boggle was given no --format
    struct error error;
    enum status status; // the gravest status so far
};

// Returns whether there is work to do. Either way, job_finish comes last.
bool job_start(struct job *job, const struct program *program, char **argv);

// Points the user to --help, after a usage error has been recorded. Returns false.
bool job_misused(struct job *job);

// Opens an input. Either way, job_close follows, which shows its note, or adds advice to its error.
bool job_open(struct job *job, struct reader *reader, const char *path);
void job_close(struct job *job, struct reader *reader);

// Makes this the exit status, unless a graver one has come: trouble, then bad input, then wrong.
void job_add_status(struct job *job, enum status status);

// Shows any error, adds its status, and clears it for the next file.
void job_show_error(struct job *job);

// Writes what is left, shows any error, and returns the exit status.
int job_finish(struct job *job);

#endif
