// The search is `dfs`, a depth-first search with a bitmask of visited cells. Alone it would
// take 11.7 million steps on the worst legal word. The rest of this file spares it that work.
#include "boggle/solve/search.h"

#include <string.h>

#include "base/bits.h"

enum {
    FEW_CONTESTED = 4, // cells; up to here, further pruning costs more than it saves
    EASY_STEPS = 200,  // a search this short is over before a memo would help
};

// Inside the search a cell is the bit row * 4 + column, so that a set of them can index the memo.
static const uint16_t touching[SEARCH_CELLS] = {
    0x0032, 0x0075, 0x00ea, 0x00c4, 0x0323, 0x0757, 0x0eae, 0x0c4c,
    0x3230, 0x7570, 0xeae0, 0xc4c0, 0x2300, 0x5700, 0xae00, 0x4c00,
};

struct search {
    cell_set allowed[SEARCH_CELLS]; // the cells on which each letter could stand
    cell_set contested;             // those open to two letters or more
    size_t length;
    size_t steps;
    struct search_memo *memo;
};

// Many orders of steps visit the same cells. A next cell that failed after one fails after all.
static inline cell_set untried(struct search *search, cell_set visited, cell_set choices)
{
    if (++search->steps < EASY_STEPS)
        return choices;
    if (search->steps == EASY_STEPS)
        memset(search->memo, 0, sizeof *search->memo);
    cell_set tried = search->memo->tried[visited];
    search->memo->tried[visited] = (uint16_t)(tried | choices);
    return choices & ~tried;
}

// Whether a path over `visited` dfs to the word's end, with letter `at` on one of `choices`.
static bool dfs(struct search *search, size_t at, cell_set choices, cell_set visited)
{
    if (at + 1 == search->length)
        return true;
    for (; choices; choices &= choices - 1) {
        unsigned cell = lowest_bit(choices);
        cell_set path = visited | 1U << cell;
        cell_set next = untried(search, path, touching[cell] & search->allowed[at + 1] & ~path);
        if (next && dfs(search, at + 1, next, path))
            return true;
    }
    return false;
}

// Keeps, for each letter, the cells that touch a cell of the letter before, and returns whether the
// last letter has any. That ignores the rule against reuse, and settles nearly every English word.
static inline bool sweep_forward(struct search *search, const struct bitboard *bitboard,
                                 const char *word)
{
    cell_set reach = ANY_CELL, claimed = 0, contested = 0;
    for (size_t at = 0; at < search->length; at++) {
        cell_set cells = reach & cells_with(bitboard, word[at]);
        if (!cells)
            return false;
        search->allowed[at] = cells;
        contested |= claimed & cells;
        claimed |= cells;
        reach = neighbours(cells);
    }
    search->contested = contested;
    return true;
}

// Keeps the cells that also touch one of the letter after.
static void sweep_backward(struct search *search)
{
    for (size_t at = search->length - 1; at > 0; at--)
        search->allowed[at - 1] &= neighbours(search->allowed[at]);
}

// A path enters and leaves a cell by two different neighbours. Dropping the cells that have no such
// pair can strand others, so this repeats. It refutes most hard words with no search at all.
static void drop_dead_ends(struct search *search)
{
    cell_set *allowed = search->allowed;
    for (cell_set dropped = ANY_CELL; dropped;) {
        dropped = 0;
        for (size_t at = 1; at + 1 < search->length; at++) {
            cell_set before = allowed[at - 1], after = allowed[at + 1];
            cell_set passable =
                neighbours(before) & neighbours(after) & touching_two(before | after);
            dropped |= allowed[at] & ~passable;
            allowed[at] &= passable;
        }
    }
}

// Whether each letter has as many cells to stand on as the word has copies of it.
static bool has_enough_cells(const struct search *search, const char *word)
{
    cell_set cells[LETTER_MASK + 1] = {0};
    uint8_t copies[LETTER_MASK + 1] = {0};
    for (size_t at = 0; at < search->length; at++) {
        size_t letter = word[at] & LETTER_MASK;
        cells[letter] |= search->allowed[at];
        if (++copies[letter] > count_bits(cells[letter]))
            return false;
    }
    return true;
}

// A path spells a word from either end. Dead ends are cheapest where there are few choices.
static void start_from_tighter_end(struct search *search)
{
    cell_set *allowed = search->allowed;
    size_t last = search->length - 1;
    unsigned front = 0, back = 0;
    for (size_t at = 0; at < search->length / 2; at++) {
        front += count_bits(allowed[at]);
        back += count_bits(allowed[last - at]);
    }
    for (size_t at = 0; back < front && at < search->length / 2; at++) {
        cell_set swapped = allowed[at];
        allowed[at] = allowed[last - at];
        allowed[last - at] = swapped;
    }
}

static inline cell_set without_spare_columns(cell_set cells)
{
    return (cells & 0xf) | (cells >> 2 & 0xf0) | (cells >> 4 & 0xf00) | (cells >> 6 & 0xf000);
}

bool has_word(const struct bitboard *bitboard, const char *word, size_t length,
              struct search_memo *memo)
{
    struct search search;
    search.length = length;
    if (length > SEARCH_CELLS || !sweep_forward(&search, bitboard, word))
        return false;
    if (!search.contested) // no route that the sweep found can meet itself
        return true;
    sweep_backward(&search);
    if (count_bits(search.contested) > FEW_CONTESTED) {
        drop_dead_ends(&search);
        if (!has_enough_cells(&search, word))
            return false;
        start_from_tighter_end(&search);
    }
    for (size_t at = 0; at < length; at++)
        search.allowed[at] = without_spare_columns(search.allowed[at]);
    search.steps = 0;
    search.memo = memo;
    return dfs(&search, 0, search.allowed[0], 0);
}

bool has_word_with_reuse(const struct bitboard *bitboard, const char *word, size_t length)
{
    cell_set reach = ANY_CELL;
    for (size_t at = 0; at < length && reach; at++)
        reach = neighbours(reach & cells_with(bitboard, word[at]));
    return reach != 0;
}
