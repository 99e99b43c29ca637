#include "boggle/formats/dict.h"
#include "boggle/formats/formats.h"
#include "cli/run.h"

enum { FORMAT, DICT, QU, WORDS };
enum { DICT_MODES = MODE_ANSWER | MODE_EXPLAIN };

// The first is the default.
static const struct problem *const formats[] = {&uva11283, &algospot, &gcpc2013, NULL};

static const struct problem *chosen_format(const struct options *options)
{
    for (size_t i = 0; formats[i]; i++)
        if (!options->own[FORMAT] || strcmp(options->own[FORMAT], formats[i]->name) == 0)
            return formats[i];
    return NULL;
}

// Whether the words make a square board, row by row or cell by cell.
static bool has_board(const struct format_clues *format_clues, size_t side)
{
    return format_clues->letters == side * side &&
           format_clues->shortest == format_clues->longest &&
           (format_clues->longest == side || format_clues->longest == 1);
}

static const struct problem *format_like(const struct format_clues *format_clues)
{
    if (format_clues->numbers != 1)
        return NULL;
    if (format_clues->then_number && (has_board(format_clues, 4) || has_board(format_clues, 5)))
        return has_board(format_clues, 4) ? &uva11283 : &algospot;
    // A long list runs on past the opening. A short one could be a board with a letter astray.
    bool has_list =
        format_clues->then_number
            ? format_clues->words == format_clues->first_number
            : format_clues->words > 25 && format_clues->words < format_clues->first_number;
    bool is_like_rows = (format_clues->words == 4 || format_clues->words == 5) &&
                        format_clues->longest - format_clues->shortest < 3;
    return has_list && !is_like_rows && format_clues->longest > 1 ? &gcpc2013 : NULL;
}

static void advise(const struct format_clues *format_clues, const struct options *options,
                   struct error *error)
{
    const struct problem *like = format_like(format_clues);
    bool is_one_line_board =
        format_clues->numbers == 0 && format_clues->shortest >= 16 && format_clues->longest <= 36;
    bool is_sized_board =
        format_clues->numbers == 2 && format_clues->words >= format_clues->first_number;
    if (like && (options->own[DICT] || like != chosen_format(options)))
        add_advice(error, "this looks like input for --format %s", like->name);
    else if (format_clues->numbers > 2 && !format_clues->words)
        add_advice(error, "this looks like input for marbles");
    else if (format_clues->words && (is_one_line_board || is_sized_board) && !options->own[DICT])
        add_advice(error, "this looks like input for --dict WORDLIST");
}

static const struct program boggle = {
    .name = "boggle",
    .usage = "Usage: boggle [--format NAME] [MODE] [FILE]\n"
             "       boggle --dict WORDLIST [--qu] [--words | --explain] [FILE]\n"
             "\n"
             "Answers a Boggle contest problem, from FILE or standard input.\n",
    .examples = "  boggle < input.txt | diff - expected.txt\n"
                "  boggle --format algospot --explain input.txt\n"
                "  boggle --judge -- ./my-solution\n"
                "  echo tnxo/aaei/iosr/bfrh | boggle --dict /usr/share/dict/words --words\n",
    .flags =
        {
            [FORMAT] = {"--format", "NAME", EVERY_MODE, "uva11283 (default), algospot or gcpc2013"},
            [DICT] = {"--dict", "WORDLIST", DICT_MODES,
                      "find every word of the list on each board"},
            [QU] = {"--qu", NULL, DICT_MODES, "with --dict, make every Q a Qu tile"},
            [WORDS] = {"--words", NULL, MODE_ANSWER, "with --dict, list the words found"},
        },
    .advise = advise,
};

static bool check_flags(const struct options *options, struct error *error)
{
    const char *const *own = options->own;
    if (!own[DICT] && (own[QU] || own[WORDS]))
        return fail(error, "%s goes only with --dict", own[QU] ? "--qu" : "--words");
    if (own[DICT] && own[FORMAT])
        return fail(error, "--format does not go with --dict");
    if (own[DICT] && is_standard_input(own[DICT]) && is_standard_input(options->file))
        return fail(error, "WORDLIST and FILE cannot both be standard input");
    return chosen_format(options) ||
           fail(error, "--format takes uva11283, algospot or gcpc2013, not %s", own[FORMAT]);
}

static void run(struct job *job)
{
    const char *const *own = job->options.own;
    if (!check_flags(&job->options, &job->error))
        job_misused(job);
    else if (own[DICT])
        run_dict(job, &(struct dict_options){own[DICT], own[QU] != NULL, own[WORDS] != NULL});
    else
        run_mode(job, chosen_format(&job->options));
}

int main(int argc, char **argv)
{
    (void)argc;
    struct job job;
    if (job_start(&job, &boggle, argv))
        run(&job);
    return job_finish(&job);
}
