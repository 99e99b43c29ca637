// The flags, in tables that both the parser and --help read. There are no abbreviations, so a new
// flag can never change what an old script means.
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "base/text.h"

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

// Each flag has an index: first the common flags, and then the program's own. The flags up to
// FLAG_JUDGE choose the mode.
enum {
    FLAG_EXPLAIN,
    FLAG_VALIDATE,
    FLAG_EXTRACT,
    FLAG_GENERATE,
    FLAG_CHECK,
    FLAG_JUDGE,
    FLAG_SEED,
    FLAG_CASES,
    FLAG_KIND,
    FLAG_TIME_LIMIT,
    FLAG_MEMORY_LIMIT,
    FLAG_IGNORE_SPACE,
    FLAG_SAVE,
    FLAG_HELP,
    FLAG_VERSION,
    COMMON_FLAGS,
    ALL_FLAGS = COMMON_FLAGS + MOST_EXTRA_FLAGS,
};

extern const struct flag common_flags[COMMON_FLAGS];

const struct flag *flag_at(const struct syntax *syntax, size_t index);

// The index of the flag with this name, or ALL_FLAGS if there is none.
size_t find_flag(const struct syntax *syntax, const char *name, size_t length);

void print_help(const struct syntax *syntax, struct text *out);

#endif
