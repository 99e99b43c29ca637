// Finds the inputs of a set, and their answer files.
#ifndef CLI_FIND_FILES_H
#define CLI_FIND_FILES_H

#include "base/files.h"
#include "cli/sets.h"

// Whether a path from the command line is a folder. It is not if it stands for standard input.
bool names_folder(const char *path);

// Adds a file, or every NAME.in in and below a folder. Whatever cannot be listed, an empty folder
// included, is reported at once and added as untested.
void add_path(struct job *job, struct file_set *set, const char *path);

// Goes through the answer files beside a NAME.in. Starts out as zeros.
struct answer_files {
    size_t tried; // how many endings have been tried
    char path[PATH_SIZE];
};

// Sets files->path to the next answer file, or returns false if there is none.
bool next_answer_file(const char *input, struct answer_files *files);

#endif
