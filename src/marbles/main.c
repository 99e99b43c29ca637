#include <stdlib.h>

#include "base/memory.h"
#include "cli/run.h"
#include "marbles/uva11125.h"

enum { SINGLE_GROUP, LIMIT };
enum { DEFAULT_LIMIT = 10 };

static void advise(const struct format_clues *format_clues, const struct options *options,
                   struct error *error)
{
    (void)options;
    if (format_clues->numbers == 1 && format_clues->words >= 2)
        add_advice(error, "this looks like input for boggle");
}

static const struct program marbles = {
    .name = "marbles",
    .usage = "Usage: marbles [--single-group] [MODE] [FILE]\n"
             "\n"
             "Answers UVa 11125, Arrange Some Marbles, from FILE or standard input.\n",
    .examples = "  marbles < input.txt | diff - expected.txt\n"
                "  echo 1 2 4 4 | marbles --explain\n"
                "  marbles --judge -- ./my-solution\n",
    .flags =
        {
            [SINGLE_GROUP] = {"--single-group", NULL, EVERY_MODE,
                              "count a row of one group as 1, not 0"},
            [LIMIT] = {"--limit", "N", MODE_EXPLAIN,
                       "how many arrangements --explain lists (default 10)"},
        },
    .advise = advise,
};

static void run(struct job *job, struct settings *settings)
{
    const char *limit = job->options.own[LIMIT];
    settings->single_group = job->options.own[SINGLE_GROUP] != NULL;
    settings->limit = DEFAULT_LIMIT;
    if (limit && !parse_whole("--limit", limit, 0, UINT64_MAX, &settings->limit, &job->error)) {
        job_misused(job);
        return;
    }
    struct problem problem = uva11125(settings);
    run_mode(job, &problem);
}

int main(int argc, char **argv)
{
    (void)argc;
    struct job job;
    if (job_start(&job, &marbles, argv)) {
        // The one memo table, which every query of the run shares.
        struct settings *settings = allocate(&job.error, 1, sizeof *settings);
        if (settings)
            run(&job, settings);
        free(settings);
    }
    return job_finish(&job);
}
