// The command line, parsed from tables that also print --help. There are no abbreviations, so a
// new flag can never change what an old script means.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "input/clues.h"
#include "input/problem.h"

enum mode {
    MODE_ANSWER = 1 << 0,
    MODE_EXPLAIN = 1 << 1,
    MODE_VALIDATE = 1 << 2,
    MODE_EXTRACT = 1 << 3,
    MODE_GENERATE = 1 << 4,
    MODE_CHECK = 1 << 5,
    MODE_JUDGE = 1 << 6,
    EVERY_MODE = (1 << 7) - 1,
    MODE_HELP = 1 << 7,
    MODE_VERSION = 1 << 8,
};

struct flag {
    const char *name;
    const char *value; // its name in the help, or NULL if the flag takes none
    unsigned modes;    // those that it goes with
    const char *help;
};

enum { MOST_OWN_FLAGS = 4 };

struct options;

struct program {
    const char *name;
    const char *usage, *examples;
    struct flag flags[MOST_OWN_FLAGS];

    // Adds advice to the error, if the refused input looks like another format's.
    void (*advise)(const struct format_clues *format_clues, const struct options *options,
                   struct error *error);
};

struct options {
    enum mode mode;
    const char *file;
    const char *own[MOST_OWN_FLAGS]; // by the program's flags: the value, "" or NULL if absent

    uint64_t extract;
    const char *output; // for --check
    bool has_cases, has_kind;
    uint64_t seed, cases; // without --seed, a fresh one
    enum kind kind;
    double time_limit;
    const char *save;
    char **command;
};

extern const char *const kind_names[KIND_EVERY];

bool parse_options(struct options *options, const struct program *program, char **arguments,
                   struct error *error);

// Parses the value of the flag `name` as a whole number.
bool parse_whole(const char *name, const char *value, uint64_t least, uint64_t most,
                 uint64_t *number, struct error *error);

void print_help(const struct program *program, struct text *out);

#endif
