// Parses the command line, and checks that its flags and their values go together.
#include "cli/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "practice/generate_input.h"

enum { DEFAULT_SECONDS = 5, DEFAULT_LONG_SECONDS = 30, MOST_SECONDS = 86400, MOST_MIB = 1 << 30 };

static const char missing_dashes[] = "put -- before the solution, as in --judge -- ./mine";

struct option_parser {
    const struct syntax *syntax;
    struct options *options;
    struct error *error;
    char **next;
    const char *given[ALL_FLAGS]; // the common flags, and then the program's own
};

// Takes "--flag", "--flag=value", or "--flag" with the next argument as its value.
static bool take_flag(struct option_parser *parser, const char *argument)
{
    size_t length = strcspn(argument, "=");
    size_t index =
        strcmp(argument, "-h") == 0 ? FLAG_HELP : find_flag(parser->syntax, argument, length);
    if (index == ALL_FLAGS)
        return fail(parser->error, "unknown flag %s", argument);
    const struct flag *flag = flag_at(parser->syntax, index);
    if (parser->given[index])
        return fail(parser->error, "%s is given twice", flag->name);

    const char *value = argument[length] ? argument + length + 1 : NULL;
    if (!flag->value && value)
        return fail(parser->error, "%s takes no value", flag->name);
    bool needs_next = flag->value && !value;
    bool has_next = *parser->next && strncmp(*parser->next, "--", 2) != 0;
    if (needs_next && has_next)
        value = *parser->next++;
    bool has_value = value && *value;
    if (flag->value && !has_value)
        return fail(parser->error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    parser->given[index] = value ? value : "";
    return true;
}

static void take_path(struct options *options, char *argument)
{
    options->paths = grow(options->paths, &options->path_capacity, options->path_count + 1,
                          sizeof *options->paths);
    options->paths[options->path_count++] = argument;
    options->file = options->paths[0];
}

static bool asks_for_help_or_version(const struct option_parser *parser)
{
    return parser->given[FLAG_HELP] || parser->given[FLAG_VERSION];
}

static bool take_arguments(struct option_parser *parser)
{
    while (*parser->next && !asks_for_help_or_version(parser)) {
        char *argument = *parser->next++;
        if (strcmp(argument, "--") == 0)
            break;
        if (argument[0] != '-' || !argument[1])
            take_path(parser->options, argument);
        else if (!take_flag(parser, argument))
            return false;
    }
    return true;
}

// The first flag of --judge that is among the command's words, and was not given before the -- too.
static const char *find_misplaced_flag(const struct option_parser *parser)
{
    for (char **word = parser->next; *word; word++) {
        size_t index = find_flag(parser->syntax, *word, strcspn(*word, "="));
        if (index == ALL_FLAGS || parser->given[index])
            continue;
        const struct flag *flag = flag_at(parser->syntax, index);
        if (flag->modes & MODE_JUDGE)
            return flag->name;
    }
    return NULL;
}

// What follows "--" is the command to judge, or else a FILE whose name may start with a dash.
static bool take_rest(struct option_parser *parser)
{
    if (parser->options->mode == MODE_JUDGE) {
        parser->options->command = parser->next;
        parser->options->misplaced_flag = find_misplaced_flag(parser);
        return *parser->next || fail(parser->error, "--judge needs a command; %s", missing_dashes);
    }
    while (*parser->next)
        take_path(parser->options, *parser->next++);
    return true;
}

// Takes the mode from the first flag that names one, and then checks that every flag goes with it.
static bool choose_mode(struct option_parser *parser)
{
    const char *mode_name = "a plain run";
    for (size_t index = 0; index <= FLAG_JUDGE; index++) {
        if (parser->given[index]) {
            parser->options->mode = (enum mode)common_flags[index].modes;
            mode_name = common_flags[index].name;
            break;
        }
    }
    for (size_t index = 0; index < ALL_FLAGS; index++) {
        const struct flag *flag = flag_at(parser->syntax, index);
        if (parser->given[index] && !(flag->modes & parser->options->mode))
            return fail(parser->error, "%s does not go with %s", flag->name, mode_name);
    }
    return true;
}

bool parse_whole(const char *name, const char *value, struct range range, uint64_t *number,
                 struct error *error)
{
    char *end;
    errno = 0;
    uintmax_t parsed = strtoumax(value, &end, 10);
    bool is_whole = is_digit(*value) && *end == '\0' && errno == 0;
    bool is_in_range = parsed >= range.least && parsed <= range.most;
    if (!is_whole || !is_in_range)
        return fail(error, "%s takes %s from %" PRIu64 " to %" PRIu64 ", not %s", name, range.unit,
                    range.least, range.most, value);
    *number = parsed;
    return true;
}

static bool parse_common_whole(struct option_parser *parser, size_t index, uint64_t *number)
{
    static const struct range ranges[COMMON_FLAGS] = {
        [FLAG_EXTRACT] = {.unit = "the number of a case", .least = 1, .most = CASE_LIMIT},
        [FLAG_SEED] = {.unit = "a whole number", .least = 0, .most = UINT64_MAX},
        [FLAG_CASES] = {.unit = "a whole number of cases", .least = 0, .most = CASE_LIMIT},
        [FLAG_MEMORY_LIMIT] = {.unit = "a whole number of MiB", .least = 1, .most = MOST_MIB},
    };
    const char *value = parser->given[index];
    return !value ||
           parse_whole(common_flags[index].name, value, ranges[index], number, parser->error);
}

static bool parse_kind(const char *value, enum kind *kind, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(kind_names); i++) {
        if (strcmp(value, kind_names[i]) == 0) {
            *kind = (enum kind)i;
            return true;
        }
    }
    return fail(error, "--kind takes random, edge or worst, not %s", value);
}

static bool parse_time_limit(const char *value, struct options *options, struct error *error)
{
    char *end;
    double seconds = strtod(value, &end);
    bool is_decimal = strspn(value, "0123456789.") == strlen(value) && *end == '\0';
    bool is_in_range = seconds > 0 && seconds <= (double)MOST_SECONDS;
    if (!is_decimal || !is_in_range)
        return fail(error, "--time-limit takes seconds, above 0 and up to %d, not %s", MOST_SECONDS,
                    value);
    options->time_limit = seconds;
    options->long_time_limit = seconds;
    return true;
}

static bool parse_values(struct option_parser *parser)
{
    struct options *options = parser->options;
    const char **given = parser->given;
    memcpy(options->extra, given + COMMON_FLAGS, sizeof options->extra);
    options->output = given[FLAG_CHECK];
    options->save = given[FLAG_SAVE];
    options->ignore_space = given[FLAG_IGNORE_SPACE] != NULL;
    options->has_cases = given[FLAG_CASES] != NULL;
    options->has_seed = given[FLAG_SEED] != NULL;
    options->has_kind = given[FLAG_KIND] != NULL;
    if (!given[FLAG_SEED] && options->mode & common_flags[FLAG_SEED].modes)
        options->seed = fresh_seed();

    if (options->path_count > 1 && !(options->mode & SET_MODES))
        return fail(parser->error, "one FILE at most, but found %s and %s", options->paths[0],
                    options->paths[1]);
    if (options->mode == MODE_GENERATE && options->file)
        return fail(parser->error, "--generate reads no FILE, but found %s", options->file);
    if (options->save && is_standard_input(options->save))
        return fail(parser->error, "--save takes the name of a file, not -");
    bool checks_standard_input = options->output && is_standard_input(options->output);
    if (checks_standard_input && is_standard_input(options->file))
        return fail(parser->error, "OUTPUT and FILE cannot both be standard input");

    // The first error is the one that is kept, so one check at the end will do.
    parse_common_whole(parser, FLAG_EXTRACT, &options->extract);
    parse_common_whole(parser, FLAG_SEED, &options->seed);
    parse_common_whole(parser, FLAG_CASES, &options->cases);
    parse_common_whole(parser, FLAG_MEMORY_LIMIT, &options->memory_limit);
    if (given[FLAG_KIND])
        parse_kind(given[FLAG_KIND], &options->kind, parser->error);
    if (given[FLAG_TIME_LIMIT])
        parse_time_limit(given[FLAG_TIME_LIMIT], options, parser->error);
    return !failed(parser->error);
}

static bool has_dashes(char **arguments)
{
    while (*arguments && strcmp(*arguments, "--") != 0)
        arguments++;
    return *arguments != NULL;
}

bool parse_options(struct options *options, const struct syntax *syntax, char **arguments,
                   struct error *error)
{
    *options = (struct options){.mode = MODE_ANSWER,
                                .time_limit = DEFAULT_SECONDS,
                                .long_time_limit = DEFAULT_LONG_SECONDS};
    struct option_parser parser = {
        .syntax = syntax, .options = options, .error = error, .next = arguments};
    if (!take_arguments(&parser)) {
        bool may_hold_command = parser.given[FLAG_JUDGE] && options->file;
        if (may_hold_command && !has_dashes(parser.next))
            add_advice(error, "%s", missing_dashes); // the bad flag may be the solution's
        return false;
    }
    if (asks_for_help_or_version(&parser)) {
        options->mode = parser.given[FLAG_HELP] ? MODE_HELP : MODE_VERSION;
        return true;
    }
    return choose_mode(&parser) && take_rest(&parser) && parse_values(&parser);
}
