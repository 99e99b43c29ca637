// boggle: picks the format that the flags name, and runs it. cli/run.c carries on from here.
#include "boggle/dict/dict.h"
#include "boggle/formats/formats.h"
#include "boggle/guess.h"
#include "cli/run.h"

// The flags that only boggle has, as indexes of options.extra.
enum { FORMAT, DICT, QU, WORDS };
enum { DICT_MODES = MODE_ANSWER | MODE_EXPLAIN };

// The format that --format names, or else the default. It is NULL if no format has that name.
static const struct problem *chosen_format(const struct options *options)
{
    for (size_t i = 0; formats[i]; i++)
        if (!options->extra[FORMAT] || strcmp(options->extra[FORMAT], formats[i]->name) == 0)
            return formats[i];
    return NULL;
}

static void advise(struct job *job, const struct reader *refused)
{
    guess_format(refused, job->options.extra[DICT] ? NULL : chosen_format(&job->options),
                 &job->error);
}

static const struct program boggle = {
    .name = "boggle",
    .syntax.usage = "Usage: boggle [--format NAME] [MODE] [FILE]\n"
                    "       boggle --dict WORDLIST [--qu] [--words | --explain] [FILE]\n"
                    "\n"
                    "Answers a Boggle contest problem, from FILE or standard input.\n"
                    "A --dict board is like ABC/DEF, or has a row a line and then a blank line.\n",
    .syntax.examples = "  boggle < input.txt | diff - expected.txt\n"
                       "  boggle --format algospot --explain input.txt\n"
                       "  boggle --judge -- ./my-solution\n"
                       "  boggle --judge tests/ -- python3 mine.py\n"
                       "  echo tnxo/aaei/iosr/bfrh | boggle --dict words.txt --words\n",
    .syntax.flags =
        {
            [FORMAT] = {.name = "--format",
                        .value = "NAME",
                        .modes = EVERY_MODE,
                        .help = "uva11283 (default), " OTHER_FORMATS},
            [DICT] = {.name = "--dict",
                      .value = "WORDLIST",
                      .modes = DICT_MODES,
                      .help = "find every word of the list on each board"},
            [QU] = {.name = "--qu",
                    .modes = DICT_MODES,
                    .help = "with --dict, make every Q a Qu tile"},
            [WORDS] = {.name = "--words",
                       .modes = MODE_ANSWER,
                       .help = "with --dict, list the words found"},
        },
    .guess_format = advise,
};

static bool check_dict_flags(const struct options *options, struct error *error)
{
    if (options->extra[FORMAT])
        return fail(error, "--format does not go with --dict");
    if (is_standard_input(options->extra[DICT]) && is_standard_input(options->file))
        return fail(error, "WORDLIST and FILE cannot both be standard input");
    return true;
}

static bool check_format_flags(const struct options *options, struct error *error)
{
    const char *const *extra = options->extra;
    if (extra[QU] || extra[WORDS])
        return fail(error, "%s goes only with --dict", extra[QU] ? "--qu" : "--words");
    if (!chosen_format(options))
        return fail(error, "--format takes uva11283, " OTHER_FORMATS ", not %s", extra[FORMAT]);
    return true;
}

static void run_format(struct job *job)
{
    job->is_default_format = job->options.extra[FORMAT] == NULL;
    if (check_format_flags(&job->options, &job->error))
        run_problem(job, chosen_format(&job->options));
    else
        job_misused(job);
}

static void run_word_list(struct job *job)
{
    const char *const *extra = job->options.extra;
    struct dict_options options = {
        .list = extra[DICT], .q_is_qu = extra[QU] != NULL, .lists_words = extra[WORDS] != NULL};
    if (check_dict_flags(&job->options, &job->error))
        run_dict(job, &options);
    else
        job_misused(job);
}

int main(int argc, char **argv)
{
    (void)argc;
    struct job job;
    if (job_start(&job, &boggle, argv)) {
        if (job.options.extra[DICT])
            run_word_list(&job);
        else
            run_format(&job);
    }
    return job_finish(&job);
}
