// Guesses which format a refused file is really in, so that the error can name the flag for it.
#include "boggle/formats/formats.h"

// Whether the words make a square board, row by row or cell by cell.
static bool has_board(const struct format_clues *clues, size_t side)
{
    return clues->letters == side * side && clues->shortest == clues->longest &&
           (clues->longest == side || clues->longest == 1);
}

static const struct problem *format_like(const struct format_clues *clues)
{
    if (clues->numbers != 1)
        return NULL;
    if (clues->then_number && (has_board(clues, 4) || has_board(clues, 5)))
        return has_board(clues, 4) ? &uva11283 : &algospot;
    // A long word list runs on past the clues. Four or five words of like length are more likely
    // a board with a mistyped row.
    bool has_list = clues->then_number ? clues->words == clues->first_number
                                       : clues->words > 25 && clues->words < clues->first_number;
    bool is_like_rows =
        (clues->words == 4 || clues->words == 5) && clues->longest - clues->shortest < 3;
    return has_list && !is_like_rows && clues->longest > 1 ? &gcpc2013 : NULL;
}

void guess_format(const struct format_clues *clues, const struct problem *chosen,
                  struct error *error)
{
    const struct problem *like = format_like(clues);
    bool is_one_line_board = clues->numbers == 0 && clues->shortest >= 16 && clues->longest <= 36;
    bool is_sized_board = clues->numbers == 2 && clues->words >= clues->first_number;
    if (like && like != chosen)
        add_advice(error, "this looks like input for --format %s", like->name);
    else if (clues->numbers > 2 && !clues->words)
        add_advice(error, "this looks like input for marbles");
    else if (clues->words && (is_one_line_board || is_sized_board) && chosen)
        add_advice(error, "this looks like input for --dict WORDLIST");
}
