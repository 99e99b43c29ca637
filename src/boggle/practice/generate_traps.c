// The games that are built on purpose, each to catch a kind of mistake that random games often
// miss. They depend on no seed, so no solution passes them by luck.
#include "boggle/practice/generate_traps.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "boggle/practice/generate_list.h"
#include "boggle/practice/generate_word.h"
#include "boggle/solve/search.h"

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
    // an answer or a memo. No word changes its ends, so that a search gets under way before it
    // fails.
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
    // is too small. In the first game, two S's fail as starts, and are needed later. In the second,
    // one
    // of the words takes the two S's in the order that a search tries last.
    {"SCSGBDFHOMKSPNLJ", {"SBCDSFGHSJKLMNOP"}},
    {"YSSZGFEPHKLOIJMN", {"YSS" TAIL, "ZSS" TAIL}},
};

_Static_assert(COUNT_OF(traps) == TRAPS, "the header counts the traps");

// A word that is too long loses its end. All the words of a game lose as many letters, so that
// twins stay twins.
static void add_trap_words(struct generator *generator, const struct trap *trap,
                           size_t most_letters, const char *letters, bool is_backwards)
{
    size_t excess = 0;
    for (size_t i = 0; i < COUNT_OF(trap->words) && trap->words[i]; i++)
        excess = larger(excess + most_letters, strlen(trap->words[i])) - most_letters;
    for (size_t i = 0; i < COUNT_OF(trap->words) && trap->words[i]; i++) {
        generator->length = strlen(trap->words[i]) - excess;
        for (size_t at = 0; at < generator->length; at++)
            generator->word[at] = letters[tile_index(trap->words[i][at])];
        if (is_backwards)
            reverse_word(generator);
        add_if_legal(generator);
    }
}

// Every trap comes in four forms. The board is as written or turned half round, which makes its
// first cell the last, and the words are forwards or backwards.
bool generate_trap(struct generator *generator, uint32_t number)
{
    const struct plan *plan = generator->plan;
    size_t index = plan->kind == KIND_FIXED ? plan->first + number - 1 : number - FIRST_IN_EDGE;
    if (plan->kind != KIND_FIXED && !(wants_extremes(plan) && index < GAMES_IN_EDGE))
        return false;
    size_t row = index % TRAPS;
    bool is_turned = index / TRAPS & 1, is_backwards = index / TRAPS & 2;

    // In gcpc2013 all the boards share one list, so each trap needs words that no other trap has.
    // It gets them by shuffling the alphabet in its own fixed way. A and B keep their places,
    // because A is 0 in many keys, and because the order of A and B decides a tie.
    char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    rng_shuffle(&(struct rng){row < SERIES_GAMES ? 0 : row}, letters + 2, ALPHABET - 2);

    struct board *board = &generator->game->board;
    for (size_t cell = 0, cells = cell_count(board); cell < cells; cell++) {
        size_t r = cell / board->columns, c = cell % board->columns;
        size_t written = r < TRAP_SIDE && c < TRAP_SIDE ? r * TRAP_SIDE + c : SEARCH_CELLS - 1;
        board->tiles[is_turned ? cells - 1 - cell : cell] =
            letters[tile_index(traps[row].board[written])];
    }
    size_t longest = generator->statement->word.statement_max;
    add_trap_words(generator, &traps[row], longest, letters, is_backwards);
    // Twins come again as short words, but a series must change in only one word.
    if (row >= SERIES_GAMES)
        add_trap_words(generator, &traps[row], smaller(longest, SHORT_WORD), letters, is_backwards);
    return true;
}
