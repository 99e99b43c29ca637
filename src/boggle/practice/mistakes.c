// The known mistakes in solving Boggle, and what a solution with each would find.
#include "boggle/practice/mistakes.h"

#include "base/word_set.h"
#include "boggle/practice/naive.h"

enum { DIAGONALS = 0xf0 };     // the last four of `directions`
enum { WORD_BUDGET = 100000 }; // steps; far more than any random or edge word takes

// How a variant departs from the statement.
struct misreading {
    struct moves moves;
    bool forbids_reuse; // where the statement allows it
    bool counts_paths;  // a word scores once for each path
    bool uses_cells_up; // the cells of a word that is found stay marked for the later words
    bool spares_last;   // apart from the last cell of its path
};

static const struct mistake reuse = {
    .name = SOLVER_THAT "lets a word use a cell twice",
    .advice = "Mark each cell as the path takes it, and unmark it on the way back.",
};

static const struct mistake no_reuse = {
    .name = SOLVER_THAT "never comes back to a cell",
    .advice = "In this problem a word may use a cell again, so mark no cell as visited.",
};

static const struct mistake no_diagonals = {
    .name = SOLVER_THAT "never moves diagonally",
    .advice = "A cell touches eight others: try the four corners as well as the sides.",
};

static const struct mistake wrap = {
    .name = SOLVER_THAT "wraps around the board's edges",
    .advice = "A step off the board leads nowhere: check the bounds, and take no remainder.",
};

static const struct mistake back_wrap = {
    .name = SOLVER_THAT "wraps at the top and left edges",
    .advice = "Check for a row or column below 0: in Python, index -1 is the last one.",
};

static const struct mistake used_up = {
    .name = SOLVER_THAT "uses cells up across words",
    .advice = "Each word starts on a fresh board: clear the marks after a word is found too.",
};

static const struct mistake per_path = {
    .name = SOLVER_THAT "scores a word once per path",
    .advice = "A word scores once, however many paths spell it: stop at the first.",
};

static const struct mistake qu = {
    .name = SOLVER_THAT "reads Q as QU",
    .advice = "In this problem Q is a plain letter, and U needs a cell of its own.",
};

#define NEVER_MOVES(way)                                                                           \
    {                                                                                              \
        .name = SOLVER_THAT "never moves " way,                                                    \
        .advice = "Check the table of directions: it needs eight different steps."                 \
    }

// In the order of `directions`.
static const struct mistake missing[DIRECTIONS] = {
    NEVER_MOVES("straight up"),   NEVER_MOVES("straight left"),  NEVER_MOVES("straight right"),
    NEVER_MOVES("straight down"), NEVER_MOVES("up and left"),    NEVER_MOVES("up and right"),
    NEVER_MOVES("down and left"), NEVER_MOVES("down and right"),
};

// The arguments of VARIANT after the mistake are the fields of its misreading.
#define MISREADING(...) (&(const struct misreading){__VA_ARGS__})
#define VARIANT(of_mistake, ...)                                                                   \
    {                                                                                              \
        .mistake = &(of_mistake), .misreading = MISREADING(__VA_ARGS__)                            \
    }

// Solutions make some mistakes in more than one way. A variant that is right in some format, as
// reuse is in algospot, matches no wrong answer there, and so is never named.
const struct mistake_variant boggle_mistakes[] = {
    VARIANT(reuse, .moves.may_reuse = true),
    VARIANT(reuse, .moves.may_reuse = true, .moves.may_stay = true),
    VARIANT(no_reuse, .forbids_reuse = true),
    VARIANT(no_diagonals, .moves.missing = DIAGONALS),
    VARIANT(missing[0], .moves.missing = 1 << 0),
    VARIANT(missing[1], .moves.missing = 1 << 1),
    VARIANT(missing[2], .moves.missing = 1 << 2),
    VARIANT(missing[3], .moves.missing = 1 << 3),
    VARIANT(missing[4], .moves.missing = 1 << 4),
    VARIANT(missing[5], .moves.missing = 1 << 5),
    VARIANT(missing[6], .moves.missing = 1 << 6),
    VARIANT(missing[7], .moves.missing = 1 << 7),
    VARIANT(wrap, .moves.edges = EDGES_WRAP),
    VARIANT(back_wrap, .moves.edges = EDGES_WRAP_BACK),
    VARIANT(back_wrap, .moves.edges = EDGES_NEGATIVE),
    VARIANT(back_wrap, .moves.edges = EDGES_NEGATIVE, .moves.marks_as_written = true),
    VARIANT(used_up, .uses_cells_up = true),
    VARIANT(used_up, .uses_cells_up = true, .spares_last = true),
    VARIANT(per_path, .counts_paths = true),
    VARIANT(qu, .moves.q_cell = Q_IS_QU),
    VARIANT(qu, .moves.q_cell = Q_TAKES_U),
    VARIANT(qu, .moves.q_cell = Q_IS_EITHER),
    {.mistake = NULL},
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

    bool depends_on_order = misreading->uses_cells_up && search.cells_differ;
    mistaken->is_unsure = search.budget == 0 || depends_on_order;
    if (misreading->uses_cells_up)
        mistaken->used_up |= search.cells;
    if (misreading->counts_paths)
        return search.paths;
    return search.paths > 0 ? 1 : 0;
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
