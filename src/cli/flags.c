// The table of the flags that both programs have, and the --help that is printed from it.
#include "cli/flags.h"

#include <stdio.h>

const struct flag common_flags[COMMON_FLAGS] = {
    [FLAG_EXPLAIN] = {.name = "--explain",
                      .modes = MODE_EXPLAIN,
                      .help = "show why each answer is what it is"},
    [FLAG_VALIDATE] = {.name = "--validate",
                       .modes = MODE_VALIDATE,
                       .help = "check the input against its statement, exactly"},
    [FLAG_EXTRACT] = {.name = "--extract",
                      .value = "K",
                      .modes = MODE_EXTRACT,
                      .help = "print case K as an input of its own"},
    [FLAG_GENERATE] = {.name = "--generate", .modes = MODE_GENERATE, .help = "print a legal input"},
    [FLAG_CHECK] = {.name = "--check",
                    .value = "OUTPUT",
                    .modes = MODE_CHECK,
                    .help = "compare the file OUTPUT with the right answer"},
    [FLAG_JUDGE] = {.name = "--judge",
                    .modes = MODE_JUDGE,
                    .help = "test the COMMAND after --, and shrink a failure"},
    [FLAG_SEED] = {.name = "--seed",
                   .value = "S",
                   .modes = MODE_GENERATE | MODE_JUDGE,
                   .help = "generate the same inputs again"},
    [FLAG_CASES] = {.name = "--cases",
                    .value = "N",
                    .modes = MODE_GENERATE,
                    .help = "how many cases --generate prints"},
    [FLAG_KIND] = {.name = "--kind",
                   .value = "KIND",
                   .modes = MODE_GENERATE | MODE_JUDGE,
                   .help = "generate random, edge or worst inputs"},
    [FLAG_TIME_LIMIT] = {.name = "--time-limit",
                         .value = "SECONDS",
                         .modes = MODE_JUDGE,
                         .help = "for each run of COMMAND (default 5)"},
    [FLAG_MEMORY_LIMIT] = {.name = "--memory-limit",
                           .value = "MIB",
                           .modes = MODE_JUDGE,
                           .help = "for the peak of each run (default none)"},
    [FLAG_IGNORE_SPACE] = {.name = "--ignore-space",
                           .modes = MODE_CHECK | MODE_JUDGE,
                           .help = "take any white space between items, as Kattis does"},
    [FLAG_SAVE] = {.name = "--save",
                   .value = "PATH",
                   .modes = MODE_JUDGE,
                   .help = "write the input that COMMAND fails on to PATH"},
    [FLAG_HELP] = {.name = "--help", .modes = MODE_HELP, .help = "print this help; so does -h"},
    [FLAG_VERSION] = {.name = "--version", .modes = MODE_VERSION, .help = "print the version"},
};

const struct flag *flag_at(const struct syntax *syntax, size_t index)
{
    return index < COMMON_FLAGS ? &common_flags[index] : &syntax->flags[index - COMMON_FLAGS];
}

size_t find_flag(const struct syntax *syntax, const char *name, size_t length)
{
    for (size_t index = 0; index < ALL_FLAGS; index++) {
        const char *known = flag_at(syntax, index)->name;
        if (!known)
            continue;
        if (strlen(known) == length && strncmp(known, name, length) == 0)
            return index;
    }
    return ALL_FLAGS;
}

static void print_flags(const struct syntax *syntax, const char *title, size_t first, size_t end,
                        struct text *out)
{
    text_put(out, title);
    for (size_t index = first; index < end && flag_at(syntax, index)->name; index++) {
        const struct flag *flag = flag_at(syntax, index);
        char spelling[32];
        snprintf(spelling, sizeof spelling, "%s %s", flag->name, flag->value ? flag->value : "");
        text_print(out, "  %-22s%s\n", spelling, flag->help);
    }
}

void print_help(const struct syntax *syntax, struct text *out)
{
    text_put(out, syntax->usage);
    print_flags(syntax, "\n", COMMON_FLAGS, ALL_FLAGS, out);
    print_flags(syntax, "\nModes:\n", FLAG_EXPLAIN, FLAG_JUDGE + 1, out);
    text_put(out, "\n--validate and --judge also take several files, or folders of NAME.in files.\n"
                  "--check FOLDER compares each NAME.out or NAME.ans with the right answers.\n");
    print_flags(syntax, "\nOther flags:\n", FLAG_JUDGE + 1, COMMON_FLAGS, out);
    text_print(out,
               "\nExamples:\n%s\n"
               "Exit status: 0 done, 1 the solution is wrong, 2 trouble, 3 bad input.\n",
               syntax->examples);
}
