// The games that are built on purpose, each to catch a kind of mistake that random games often
// miss. They depend on no seed, so no solution passes them by luck.
#include "boggle/practice/generate_traps.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "boggle/practice/generate_list.h"
#include "boggle/practice/generate_word.h"

// On the zigzag board, the letters from A to P make one path through all the cells:
//
//     A C E G      A 5x5 board has these letters in its top left corner,
//     B D F H      and the last of them, here J, in every other cell.
//     O M K I
//     P N L J
#define ZIGZAG "ACEGBDFHOMKIPNLJ"
#define ZIGZAG_WITHOUT_A "ZCEGBDFHOMKIPNLJ"
#define TAIL "EFGHIJKLMNOP"

enum {
    TRAP_SIDE = 4,
    SHORT_WORD = 5,    // letters
    SERIES_GAMES = 11, // the first rows of the table are one series, and so share their letters
    FIRST_IN_EDGE = 3, // games 3 to 9 of an edge input are the start of that series
    GAMES_IN_EDGE = 7,
};

static const struct trap {
    const char *board, *words[3];
} traps[] = {
    // Each game is nearly the one before, with another answer. These catch a solution that keeps
    // an answer or a memo. No word changes its ends, so that a search gets
    // under way before it fails.
    {ZIGZAG, {"BACD", "EFG", "CABD"}},
    {ZIGZAG_WITHOUT_A, {"BACD", "EFG", "CABD"}}, // only the first cell changes
    {ZIGZAG, {"BACD", "EFG", "CABD"}},
    {ZIGZAG, {"BACD", "EFG", "CYBD"}}, // only the last word changes
    {ZIGZAG, {"BACD", "EFG", "CABD"}},
    {ZIGZAG_WITHOUT_A, {"CABD", "EFG", "BACD"}}, // the last word comes again as the first
    {ZIGZAG, {"BACD", "EFG", "CABD"}},
    {ZIGZAG, {"BYCD", "EFG", "CABD"}}, // only the first word changes
    {ZIGZAG, {"BACD", "EFG", "CABD"}},
    {"ICEGBDFHOMKAPNLJ", {"BACD", "EFG", "CABD"}}, // two cells change places
    {ZIGZAG, {"BACD", "EFG", "CABD"}},

    // The word can start only on the first S, counting by rows and then by columns. These catch too
    // short a list of the cells that hold a letter.
    {"DSSSXXSSSSSSSSSS", {"SDX"}},
    {"DXSSSXSSSSSSSSSS", {"SDX"}},

    // Twins catch a key that loses letters, or a tie that is broken on too few. Where only one is
    // on the board, a twin that is missing comes both before it and after it.
    {ZIGZAG, {"ACD" TAIL, "BCD" TAIL}},                // another first letter
    {"BCEGADFHOMKIPNLJ", {"BCD" TAIL, "ACD" TAIL}},    // the same, met in the other order
    {ZIGZAG, {"YBCD" TAIL, "ABCD" TAIL, "ZBCD" TAIL}}, // only one found
    {ZIGZAG, {"ABCD" TAIL, "BACD" TAIL}},              // anagrams
    {ZIGZAG, {"ADCB" TAIL, "ABCD" TAIL, "CDAB" TAIL}}, // only one found
    {ZIGZAG, {"ABCD" TAIL, "BCD" TAIL}},               // an A in front
    {ZIGZAG_WITHOUT_A, {"ABCD" TAIL, "BCD" TAIL}},     // only the second found
    {ZIGZAG_WITHOUT_A, {"BCD" TAIL, "ABCD" TAIL}},     // only the first found

    // The path needs a cell that has failed for another letter of the word. These catch a memo that
    // is too small. In the first game, two S's fail as starts, and are needed later. In the
    // second, one of the words takes the two S's in the order that a search tries last.
    {"SCSGBDFHOMKSPNLJ", {"SBCDSFGHSJKLMNOP"}},
    {"YSSZGFEPHKLOIJMN", {"YSS" TAIL, "ZSS" TAIL}},
};

_Static_assert(COUNT_OF(traps) == TRAPS, "the header counts the traps");

// One of the four forms of a trap, with the letters in which it is spelled.
struct form {
    bool is_turned;             // half round, which makes the board's first cell the last
    bool is_backwards;          // the words
    char letters[ALPHABET + 1]; // what stands for each letter of the table
};

// The games come trap by trap in the first form, and then again in each other form.
static struct form form_of(size_t index)
{
    size_t round = index / TRAPS;
    struct form form = {.is_turned = (round & 1) != 0,
                        .is_backwards = (round & 2) != 0,
                        .letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    // In gcpc2013 all the boards share one list, so each trap needs words that no other trap has.
    // It gets them by shuffling the alphabet in its own fixed way. A and B keep their places,
    // because A is 0 in many keys, and because the order of A and B decides a tie.
    size_t row = index % TRAPS;
    struct rng rng = {.state = row < SERIES_GAMES ? 0 : row};
    rng_shuffle(&rng, form.letters + 2, ALPHABET - 2);
    return form;
}

static void set_trap_board(struct board *board, const struct trap *trap, const struct form *form)
{
    size_t cells = cell_count(board);
    for (size_t cell = 0; cell < cells; cell++) {
        size_t row = cell / board->columns;
        size_t column = cell % board->columns;
        bool is_in_table = row < TRAP_SIDE && column < TRAP_SIDE;
        size_t written = is_in_table ? row * TRAP_SIDE + column : TRAP_SIDE * TRAP_SIDE - 1;
        size_t place = form->is_turned ? cells - 1 - cell : cell;
        board->tiles[place] = form->letters[tile_index(trap->board[written])];
    }
}

// A word that is too long loses its end. All the words of a game lose as many letters, so that
// twins stay twins.
static void add_trap_words(struct generator *generator, const struct trap *trap,
                           const struct form *form, size_t most_letters)
{
    size_t longest = 0;
    for (size_t i = 0; i < COUNT_OF(trap->words) && trap->words[i]; i++)
        longest = larger(longest, strlen(trap->words[i]));
    size_t excess = longest > most_letters ? longest - most_letters : 0;
    for (size_t i = 0; i < COUNT_OF(trap->words) && trap->words[i]; i++) {
        generator->length = strlen(trap->words[i]) - excess;
        for (size_t at = 0; at < generator->length; at++)
            generator->word[at] = form->letters[tile_index(trap->words[i][at])];
        if (form->is_backwards)
            reverse_word(generator);
        add_if_legal(generator);
    }
}

// Adds game `index` of the TRAP_GAMES, from 0.
static void add_trap(struct generator *generator, size_t index)
{
    size_t row = index % TRAPS;
    struct form form = form_of(index);
    size_t longest = generator->statement->word.statement_max;
    set_trap_board(&generator->game->board, &traps[row], &form);
    add_trap_words(generator, &traps[row], &form, longest);
    // Twins come again as short words, but a series must change in only one word.
    if (row >= SERIES_GAMES)
        add_trap_words(generator, &traps[row], &form, smaller(longest, SHORT_WORD));
}

bool generate_trap(struct generator *generator, uint32_t number)
{
    const struct plan *plan = generator->plan;
    bool is_among_edge_traps = number >= FIRST_IN_EDGE && number < FIRST_IN_EDGE + GAMES_IN_EDGE;
    if (plan->kind == KIND_FIXED)
        add_trap(generator, plan->first + number - 1);
    else if (wants_extremes(plan) && is_among_edge_traps)
        add_trap(generator, number - FIRST_IN_EDGE);
    else
        return false;
    return true;
}
