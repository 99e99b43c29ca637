// The command line, once it has been parsed.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/flags.h"
#include "practice/practice.h"

struct options {
    enum mode mode;
    char **paths;
    size_t path_count, path_capacity;
    const char *file; // the first path, or NULL
    // The value of each extra flag: "" if it takes none, and NULL if it was not given.
    const char *extra[MOST_EXTRA_FLAGS];

    uint64_t extract;
    const char *output; // the file that --check compares
    bool has_cases, has_seed, has_kind, ignore_space;
    uint64_t cases, seed;
    enum kind kind;

    char **command;                     // the solution; this and the fields below serve --judge
    const char *misplaced_flag;         // a flag of ours that came among the command's arguments
    double time_limit, long_time_limit; // see needs_long_limit in practice.h
    uint64_t memory_limit;              // in MiB, or 0 for none
    const char *save;
};

// Fills `options` from the arguments. The caller frees options->paths, even after an error.
bool parse_options(struct options *options, const struct syntax *syntax, char **arguments,
                   struct error *error);

struct range {
    const char *unit; // what the flag takes, such as "a whole number of MiB"
    uint64_t least, most;
};

// Parses the value of the flag `name` as a whole number.
bool parse_whole(const char *name, const char *value, struct range range, uint64_t *number,
                 struct error *error);

#endif
