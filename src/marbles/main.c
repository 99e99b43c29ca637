// marbles: sets up the one memo table, and runs UVa 11125 with it. cli/run.c carries on from here.
#include "cli/run.h"
#include "input/sniff.h"
#include "marbles/uva11125.h"

// The flags that only marbles has, as indexes of options.extra.
enum { SINGLE_GROUP, LIMIT };

enum { DEFAULT_LIMIT = 10 };

static void guess_format(struct job *job, const struct reader *refused)
{
    struct first_tokens first = count_first_tokens(refused);
    if (first.numbers >= 1 && first.words >= 4) // as many as a board's rows
        add_advice(&job->error, "this looks like input for boggle");
}

static const struct program marbles = {
    .name = "marbles",
    .syntax.usage = "Usage: marbles [--single-group] [MODE] [FILE]\n"
                    "\n"
                    "Answers UVa 11125, Arrange Some Marbles, from FILE or standard input.\n",
    .syntax.examples = "  marbles < input.txt | diff - expected.txt\n"
                       "  echo 1 2 4 4 | marbles --explain\n"
                       "  marbles --judge -- ./my-solution\n"
                       "  marbles --judge tests/ -- python3 mine.py\n",
    .syntax.flags =
        {
            [SINGLE_GROUP] = {.name = "--single-group",
                              .modes = EVERY_MODE,
                              .help = "count a row of one group as 1, not 0"},
            [LIMIT] = {.name = "--limit",
                       .value = "N",
                       .modes = MODE_EXPLAIN,
                       .help = "how many arrangements --explain lists (default 10)"},
        },
    .guess_format = guess_format,
};

static bool read_flags(struct job *job, struct case_data *config)
{
    static const struct range limits = {
        .unit = "a whole number of arrangements", .least = 0, .most = UINT64_MAX};
    const char *limit = job->options.extra[LIMIT];
    config->solver.single_group = job->options.extra[SINGLE_GROUP] != NULL;
    config->explaining.limit = DEFAULT_LIMIT;
    if (limit && !parse_whole("--limit", limit, limits, &config->explaining.limit, &job->error))
        return job_misused(job);
    return true;
}

int main(int argc, char **argv)
{
    (void)argc;
    static struct memo memo; // every query shares it, so no bag is counted twice
    struct case_data config = {.solver.memo = &memo};
    struct job job;
    if (job_start(&job, &marbles, argv) && read_flags(&job, &config)) {
        struct problem problem = uva11125(&config);
        run_problem(&job, &problem);
    }
    return job_finish(&job);
}
