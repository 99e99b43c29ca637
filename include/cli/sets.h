// Sets of files, for --validate, --check and --judge. One FILE is a set of one.
//
//     for (file = next_file(job, &set); file; file = next_file(job, &set))
//         test it: set its verdict, or else the job's error
#ifndef CLI_SETS_H
#define CLI_SETS_H

#include "cli/job.h"
#include "practice/compare.h"

struct test_file {
    char *path;
    struct text remarks; // the end of the file's line in the report; each remark follows "; "
    double seconds;
    uint64_t peak_kib;
    enum verdict verdict;
    bool is_untested; // whether an error kept the file from being tested
};

// Starts out as zeros.
struct file_set {
    struct test_file *files;
    size_t count, capacity;
    bool is_listed; // a folder or several paths were named, so the report has a line for each file

    size_t next;
    char activity[64]; // what the progress line shows
};

// The paths on the command line, or else standard input.
struct file_set list_inputs(struct job *job);

void file_set_free(struct file_set *set);

// Prints the previous file's error, if it had one. Returns the next file to test, or NULL.
struct test_file *next_file(struct job *job, struct file_set *set);

// The first file that has failed so far, or NULL.
const struct test_file *first_failure(const struct file_set *set);

// Adds the name of the answer file at `path`, and then the remark, to the file's line.
void remark_on_answer_file(struct test_file *file, const char *path, const char *remark);

// Remarks that the answer file at `path` differs from the right answers.
void remark_on_wrong_answers(struct test_file *file, const char *path,
                             const struct comparison *comparison);

// Adds the line that gives the verdict on the whole set.
void put_set_verdict(struct text *out, const struct file_set *set);

// If the set is listed, prints its verdict, and a line for each file.
void report_set(const struct file_set *set, bool has_figures);

// If the set is listed, names the file that the report is on. Some file must have failed.
void put_first_failure(struct text *out, const struct file_set *set);

#endif
