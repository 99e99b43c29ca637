// Ends a report of --judge with the command that repeats it, ready to be pasted into a shell.
#include "cli/judge/repeat.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/shell.h"

// Adds the first of failure.in, failure2.in and so on that does not exist.
static void put_free_name(struct text *out)
{
    char name[32] = "failure.in";
    struct stat status;
    for (unsigned number = 2; lstat(name, &status) == 0; number++)
        snprintf(name, sizeof name, "failure%u.in", number);
    text_put(out, name);
}

void put_command(struct text *out, const struct judging *judging)
{
    const struct options *options = &judging->job->options;
    bool has_failed = judging->totals.failure.verdict != ACCEPTED;
    bool adds_save = has_failed && !options->save;
    // Naming a mistake generates inputs, even after a file.
    bool has_used_seed = has_failed || !options->file;
    bool adds_seed = has_used_seed && !options->has_seed;
    if (!adds_save && !adds_seed)
        return;
    text_put(out, "\nTo repeat this run");
    if (options->file && is_standard_input(options->file))
        text_put(out, " on the same standard input");
    if (adds_save)
        text_put(out, ", and save the input");
    text_put(out, ":\n ");
    if (has_line_end(judging->job->argv))
        text_put(out, " " SET_LINE_END ";");
    char **command = put_arguments(out, judging->job->argv, "--");
    if (adds_seed)
        text_print(out, " --seed %" PRIu64, options->seed);
    if (adds_save) {
        text_put(out, " --save ");
        put_free_name(out);
    }
    put_arguments(out, command, NULL);
    text_put(out, "\n");
}
