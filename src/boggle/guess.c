// Guesses which format a refused file is really in, by reading its start in each of them.
#include "boggle/guess.h"

#include "boggle/dict/boards.h"
#include "boggle/formats/formats.h"
#include "input/cases.h"
#include "input/sniff.h"

// A problem of NULL stands for --dict.
static bool starts_like(const struct reader *refused, const struct problem *problem)
{
    struct error error;
    struct reader start;
    sniff_open(&start, refused, &error);
    if (problem)
        validate_input(problem, &start, NULL);
    else
        read_all_boards(&start);
    return sniff_close(&start);
}

void guess_format(const struct reader *refused, const struct problem *chosen, struct error *error)
{
    if (starts_like(refused, chosen)) // the format is right, and the fault comes later
        return;
    struct text flags = {0};
    for (size_t i = 0; formats[i]; i++)
        if (starts_like(refused, formats[i]))
            text_print(&flags, "%s--format %s", flags.length ? " or " : "", formats[i]->name);
    struct first_tokens first = count_first_tokens(refused);
    bool has_only_numbers = first.numbers > 2 && first.words == 0; // "4 4" may start a --dict board
    if (flags.length)
        add_advice(error, "this looks like input for %s", flags.bytes);
    else if (has_only_numbers)
        add_advice(error, "this looks like input for marbles");
    else if (starts_like(refused, NULL))
        add_advice(error, "this looks like input for --dict WORDLIST");
    text_free(&flags);
}
