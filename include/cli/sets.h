// Sets of files: --validate, --check and --judge on whole folders of tests.
#ifndef CLI_SETS_H
#define CLI_SETS_H

#include "cli/job.h"

struct test_file {
    char *path;
    char *remark; // for the end of its line in the report, or NULL
    float seconds, mib;
    enum verdict verdict;
    bool is_untested; // and an error has said why
};

// Starts out as zeros.
struct file_set {
    struct test_file *files;
    size_t count, capacity;
};

static inline bool is_input_name(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && strcmp(ending, ".in") == 0;
}

// Adds a file, or every NAME.in in and below a folder. Whatever cannot be listed, an empty folder
// included, is reported at once and added as untested.
void add_path(struct job *job, struct file_set *set, const char *path);

void file_set_free(struct file_set *set);

// What each mode does with one file, alone or in a set. Each fails in the job's error.
void validate(struct job *job, const struct problem *problem, const char *path);
bool check(struct job *job, const struct problem *problem, const char *path, const char *output,
           struct comparison *comparison);
bool judge_one_file(struct job *job, struct judging *judging, const char *path,
                    struct findings *findings);

// Whether the command line names a folder or several files, for a mode that takes them.
bool names_a_set(const struct options *options);

void run_on_set(struct job *job, const struct problem *problem);

#endif
