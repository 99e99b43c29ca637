// One run of a program, from its command line to its exit status.
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/options.h"

#define RELEASE "2.2.0" // the Makefile reads it from here, to name the archive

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
    enum status status; // the most severe status so far
};

// Reads the command line, and returns whether there is work to do. Call job_finish in either case.
bool job_start(struct job *job, const struct program *program, char **argv);

// Points the user to --help, after a usage error has been recorded. Returns false.
bool job_misused(struct job *job);

// Opens an input. Call job_close even if that fails. job_close prints the reader's note, or adds
// advice to its error.
bool job_open(struct job *job, struct reader *reader, const char *path);
void job_close(struct job *job, struct reader *reader);

// Makes `status` the exit status, unless the job has a more severe one already. Trouble is the most
// severe, then bad input, then a wrong answer.
void job_add_status(struct job *job, enum status status);

// Prints the job's error, if there is one, and adds its status. Then it clears the error, ready for
// the next file.
void job_show_error(struct job *job);

// Writes what is left, shows any error, and returns the exit status.
int job_finish(struct job *job);

#endif
