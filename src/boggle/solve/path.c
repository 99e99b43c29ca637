// Finds the path of one word on a board of any size.
//
// First a sweep from the word's end finds, for each letter, the cells from which the rest could be
// spelled if cells might be reused. A DFS over those cells can fail only by running into its own
// path. When a letter fails on a cell, the search remembers that failure with its "blockers", which
// are the earlier letters that were in the way. The letter is not tried on that cell again until a
// blocker has moved.
//
// Cost: letters * rows for the sweep. The DFS is usually one step a letter, but the problem is
// NP-hard, so it has a budget.
#include "boggle/solve/path.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/minmax.h"

enum {
    FREE_STEPS = 4,          // free steps that each word gets for each cell of the board
    REMEMBERED_LETTERS = 63, // failures are remembered for this many letters of a word
};

// A set of cells: one bit for each column of each row.
struct area {
    uint64_t rows[SIDE_LIMIT];
};

struct failure {
    uint64_t found_at; // when the failure was found, on the search's clock
    uint64_t blockers; // a bit for each letter of the word
};

struct coordinates {
    uint8_t row, column;
};

struct path_search {
    const struct board *board;
    struct coordinates
        places[CELL_LIMIT]; // where each cell is, which saves dividing by the columns
    struct area tiles[TILE_INDEXES];
    size_t copies[ALPHABET];
    uint64_t budget;

    size_t length;
    bool may_reuse;
    struct path *path;
    uint64_t clock, word_started_at;    // the clock ticks each time that a letter takes a cell
    uint64_t placed_at[WORD_LIMIT + 1]; // when each letter took its present cell
    uint8_t letter_on[CELL_LIMIT];      // the letter on each cell, plus one, or 0
    struct area starts[WORD_LIMIT];     // where the rest of the word can start, for each letter
    struct failure failures[];          // one for each letter on each cell
};

struct path_search *path_search_new(size_t most_cells)
{
    size_t failures = REMEMBERED_LETTERS * most_cells;
    return allocate(1, sizeof(struct path_search) + failures * sizeof(struct failure));
}

void path_search_use(struct path_search *search, const struct board *board, uint64_t budget)
{
    search->board = board;
    search->budget = budget;
    count_letters(board, search->copies);

    for (size_t row = 0; row < board->rows; row++) {
        for (size_t index = 0; index < TILE_INDEXES; index++)
            search->tiles[index].rows[row] = 0;
        for (size_t column = 0; column < board->columns; column++) {
            size_t cell = row * board->columns + column;
            search->tiles[tile_index(board->tiles[cell])].rows[row] |= UINT64_C(1) << column;
            search->places[cell] =
                (struct coordinates){.row = (uint8_t)row, .column = (uint8_t)column};
        }
    }
}

// Adds to starts[at] the cells with that tile which touch a start of letter `next`, and returns
// whether there are any. Shifting a row by one bit moves its cells one column.
static bool add_starts(struct path_search *search, size_t at, char tile, size_t next)
{
    const uint64_t *tiles = search->tiles[tile_index(tile)].rows;
    size_t rows = search->board->rows;
    uint64_t any = 0;
    for (size_t row = 0; row < rows; row++) {
        uint64_t cells = tiles[row];
        if (next < search->length) {
            const uint64_t *onward = search->starts[next].rows;
            uint64_t across =
                (row > 0 ? onward[row - 1] : 0) | (row + 1 < rows ? onward[row + 1] : 0);
            uint64_t band = across | onward[row];
            cells &= across | band << 1 | band >> 1;
        }
        search->starts[at].rows[row] |= cells;
        any |= cells;
    }
    return any != 0;
}

static bool is_qu_at(const char *word, size_t at)
{
    return word[at] == 'Q' && word[at + 1] == 'U';
}

// Fills `starts` for each letter, from the last to the first. Returns false as soon as some letter
// has no cell, unless it is a U that a Qu tile may spell.
static bool sweep(struct path_search *search, const char *word)
{
    for (size_t left = search->length; left > 0; left--) {
        size_t at = left - 1;
        memset(search->starts[at].rows, 0, search->board->rows * sizeof(uint64_t));
        bool has_start = add_starts(search, at, word[at], at + 1);
        if (is_qu_at(word, at) && add_starts(search, at, QU_TILE, at + 2))
            has_start = true;
        bool may_be_inside_qu = at > 0 && is_qu_at(word, at - 1);
        if (!has_start && !may_be_inside_qu)
            return false;
    }
    return true;
}

static bool has_enough_copies(const struct path_search *search, const char *word)
{
    size_t needed[ALPHABET] = {0};
    for (; *word; word++) {
        size_t letter = tile_index(*word);
        needed[letter]++;
        if (needed[letter] > search->copies[letter])
            return false;
    }
    return true;
}

// Whether a remembered failure is for this word, and none of its blockers has moved since.
static bool still_fails(const struct path_search *search, const struct failure *failure)
{
    if (failure->found_at < search->word_started_at)
        return false;
    for (uint64_t blockers = failure->blockers; blockers; blockers &= blockers - 1)
        if (search->placed_at[lowest_bit(blockers)] > failure->found_at)
            return false;
    return true;
}

static bool extend_path(struct path_search *search, size_t at, size_t cell, uint64_t *blockers);

// Puts letter `at` on `cell`, and tries to finish the word. If that fails, adds the letters that
// were in the way to `blockers`.
static bool place_letter(struct path_search *search, size_t at, size_t cell, uint64_t *blockers)
{
    if (search->letter_on[cell] && !search->may_reuse) {
        *blockers |= UINT64_C(1) << smaller(search->letter_on[cell] - 1U, REMEMBERED_LETTERS);
        return false;
    }
    if (at >= REMEMBERED_LETTERS)
        return extend_path(search, at, cell, blockers);

    struct failure *failure = &search->failures[at * cell_count(search->board) + cell];
    if (!still_fails(search, failure)) {
        uint64_t obstacles = 0;
        if (extend_path(search, at, cell, &obstacles))
            return true;
        uint64_t earlier_letters = (UINT64_C(1) << at) - 1;
        *failure =
            (struct failure){.found_at = search->clock, .blockers = obstacles & earlier_letters};
    }
    *blockers |= failure->blockers;
    return false;
}

// Whether the sweep found that the word, from letter `at` on, can start on the cell.
static bool can_start_on(const struct path_search *search, size_t at, size_t cell)
{
    struct coordinates place = search->places[cell];
    return has_bit(search->starts[at].rows[place.row], place.column);
}

// Takes `cell` into the path, and tries each neighbour on which the rest of the word can start.
static bool extend_path(struct path_search *search, size_t at, size_t cell, uint64_t *blockers)
{
    if (!search->budget)
        return false;
    search->budget--;
    size_t next = at + (search->board->tiles[cell] == QU_TILE ? 2 : 1);
    search->clock++;
    search->placed_at[at] = search->clock;
    search->placed_at[next - 1] = search->clock; // the U of a Qu tile
    search->path->cells[search->path->length++] = cell;
    if (next == search->length)
        return true;

    size_t near[DIRECTIONS];
    size_t count = list_neighbours(search->board, cell, near);
    bool found = false;
    search->letter_on[cell] = (uint8_t)(at + 1);
    for (size_t i = 0; i < count && !found; i++)
        if (can_start_on(search, next, near[i]))
            found = place_letter(search, next, near[i], blockers);
    search->letter_on[cell] = 0;
    if (!found)
        search->path->length--;
    return found;
}

static enum path_result try_every_start(struct path_search *search)
{
    uint64_t blockers = 0;
    for (size_t row = 0; row < search->board->rows; row++)
        for (uint64_t cells = search->starts[0].rows[row]; cells; cells &= cells - 1)
            if (place_letter(search, 0, row * search->board->columns + lowest_bit(cells),
                             &blockers))
                return PATH_FOUND;
    return search->budget ? PATH_ABSENT : PATH_GAVE_UP;
}

enum path_result find_path(struct path_search *search, const char *word, bool may_reuse,
                           struct path *path)
{
    search->length = strlen(word);
    path->length = 0;
    if (!sweep(search, word))
        return PATH_ABSENT;
    if (!may_reuse && !has_enough_copies(search, word))
        return PATH_ABSENT;
    search->may_reuse = may_reuse;
    search->path = path;
    search->clock++;
    search->word_started_at = search->clock;

    // The word's free steps are lent to the budget, and any that it does not use are taken back.
    uint64_t budget = search->budget;
    search->budget += FREE_STEPS * cell_count(search->board);
    enum path_result result = try_every_start(search);
    if (search->budget > budget)
        search->budget = budget;
    return result;
}
