// The known mistakes in solving Boggle, and what a solution with each would find.
#include "boggle/practice/mistakes.h"

#include "base/word_set.h"
#include "boggle/practice/naive.h"

enum { DIAGONALS = 0xf0 };     // the last four of `directions`
enum { WORD_BUDGET = 100000 }; // steps; far more than any random or edge word takes

// How a variant departs from the statement.
struct misreading {
    struct moves moves;
    bool forbids_reuse, counts_paths;
    bool uses_cells_up, spares_last;
};

static const struct mistake
    reuse = {SOLVER_THAT "lets a word use a cell twice",
             "Mark each cell as the path takes it, and unmark it on the way back."},
    no_reuse = {SOLVER_THAT "never comes back to a cell",
                "In this problem a word may use a cell again, so mark no cell as visited."},
    no_diagonals = {SOLVER_THAT "never moves diagonally",
                    "A cell touches eight others: try the four corners as well as the sides."},
    wrap = {SOLVER_THAT "wraps around the board's edges",
            "A step off the board leads nowhere: check the bounds, and take no remainder."},
    back_wrap = {SOLVER_THAT "wraps at the top and left edges",
                 "Check for a row or column below 0: in Python, index -1 is the last one."},
    used_up = {SOLVER_THAT "uses cells up across words",
               "Each word starts on a fresh board: clear the marks after a word is found too."},
    per_path = {SOLVER_THAT "scores a word once per path",
                "A word scores once, however many paths spell it: stop at the first."},
    qu = {SOLVER_THAT "reads Q as QU",
          "In this problem Q is a plain letter, and U needs a cell of its own."};

#define NEVER_MOVES(way)                                                                           \
    {                                                                                              \
        SOLVER_THAT "never moves " way,                                                            \
            "Check the table of directions: it needs eight different steps."                       \
    }

// In the order of `directions`.
static const struct mistake missing[DIRECTIONS] = {
    NEVER_MOVES("straight up"),   NEVER_MOVES("straight left"),  NEVER_MOVES("straight right"),
    NEVER_MOVES("straight down"), NEVER_MOVES("up and left"),    NEVER_MOVES("up and right"),
    NEVER_MOVES("down and left"), NEVER_MOVES("down and right"),
};

#define MISREADING(...) (&(const struct misreading){__VA_ARGS__})

// Solutions make some mistakes in more than one way. A variant that is right in some format, as
// reuse is in algospot, matches no wrong answer there, and so is never named.
const struct mistake_variant boggle_mistakes[] = {
    {&reuse, MISREADING(.moves.may_reuse = true)},
    {&reuse, MISREADING(.moves.may_reuse = true, .moves.may_stay = true)},
    {&no_reuse, MISREADING(.forbids_reuse = true)},
    {&no_diagonals, MISREADING(.moves.missing = DIAGONALS)},
    {&missing[0], MISREADING(.moves.missing = 1 << 0)},
    {&missing[1], MISREADING(.moves.missing = 1 << 1)},
    {&missing[2], MISREADING(.moves.missing = 1 << 2)},
    {&missing[3], MISREADING(.moves.missing = 1 << 3)},
    {&missing[4], MISREADING(.moves.missing = 1 << 4)},
    {&missing[5], MISREADING(.moves.missing = 1 << 5)},
    {&missing[6], MISREADING(.moves.missing = 1 << 6)},
    {&missing[7], MISREADING(.moves.missing = 1 << 7)},
    {&wrap, MISREADING(.moves.edges = EDGES_WRAP)},
    {&back_wrap, MISREADING(.moves.edges = EDGES_WRAP_BACK)},
    {&back_wrap, MISREADING(.moves.edges = EDGES_NEGATIVE)},
    {&back_wrap, MISREADING(.moves.edges = EDGES_NEGATIVE, .moves.marks_as_written = true)},
    {&used_up, MISREADING(.uses_cells_up = true)},
    {&used_up, MISREADING(.uses_cells_up = true, .spares_last = true)},
    {&per_path, MISREADING(.counts_paths = true)},
    {&qu, MISREADING(.moves.q_cell = Q_IS_QU)},
    {&qu, MISREADING(.moves.q_cell = Q_TAKES_U)},
    {&qu, MISREADING(.moves.q_cell = Q_IS_EITHER)},
    {NULL, NULL},
};

uint64_t times_found(struct mistaken_search *mistaken, size_t index)
{
    if (mistaken->is_unsure)
        return 0;
    const struct game *game = mistaken->game;
    const struct misreading *misreading = mistaken->misreading;
    struct naive_search search = {
        .board = &game->board,
        .moves = misreading->moves,
        .blocked = mistaken->used_up,
        .every_path = misreading->counts_paths || misreading->uses_cells_up,
        .spares_last = misreading->spares_last,
        .budget = WORD_BUDGET,
    };
    if (mistaken->statement->may_reuse) {
        search.moves.may_reuse = !misreading->forbids_reuse;
        search.moves.may_stay = false; // staying put must not be named as reuse here
    }
    char word[WORD_LIMIT + 1];
    naive_search(&search, word_in_capitals(&game->words, index, word));

    mistaken->is_unsure = !search.budget || (misreading->uses_cells_up && search.cells_differ);
    if (misreading->uses_cells_up)
        mistaken->used_up |= search.cells;
    return misreading->counts_paths ? search.paths : search.paths > 0;
}

bool tally_with_mistake(const struct game *game, const struct statement *statement,
                        const struct misreading *misreading, struct tally *tally)
{
    struct mistaken_search mistaken = {
        .game = game, .statement = statement, .misreading = misreading};
    struct word_set seen = {0};
    *tally = (struct tally){0};
    for (size_t i = 0; i < game->words.count; i++) {
        uint64_t times = times_found(&mistaken, i);
        if (times == 0 || !word_set_add(&seen, &game->words, i))
            continue;
        for (uint64_t counted = 0; counted < times; counted++)
            tally_word(tally, &game->words, i);
    }
    word_set_free(&seen);
    return !mistaken.is_unsure;
}
