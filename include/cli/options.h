// The command line, parsed from tables that also print --help. There are no abbreviations, so a
// new flag can never change what an old script means.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "practice/practice.h"

enum mode {
    MODE_ANSWER = 1 << 0,
    MODE_EXPLAIN = 1 << 1,
    MODE_VALIDATE = 1 << 2,
    MODE_EXTRACT = 1 << 3,
    MODE_GENERATE = 1 << 4,
    MODE_CHECK = 1 << 5,
    MODE_JUDGE = 1 << 6,
    EVERY_MODE = (1 << 7) - 1,
    SET_MODES = MODE_VALIDATE | MODE_JUDGE, // the modes that take several paths
    MODE_HELP = 1 << 7,
    MODE_VERSION = 1 << 8,
};

struct flag {
    const char *name;
    const char *value; // what --help calls the flag's value, or NULL if the flag takes none
    unsigned modes;    // a bit for each mode that the flag goes with
    const char *help;
};

enum { MOST_EXTRA_FLAGS = 4 };

// What one program adds to the flags that both programs have: its help, and its extra flags.
struct syntax {
    const char *usage, *examples;
    struct flag flags[MOST_EXTRA_FLAGS];
};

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

void print_help(const struct syntax *syntax, struct text *out);

#endif
