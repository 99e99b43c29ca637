// A sweep from the word's end finds the cells from which the rest could be spelled if cells might
// be reused. A depth-first search over those can then fail only by running into its own path, and
// it remembers each dead end for as long as the letters that caused it stay where they are.
#include "boggle/solve/path.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum {
    SURE_CELLS = 16,         // a board this small has only 12 million paths
    BOARD_BUDGET = 1 << 25,  // steps; about a second
    FREE_STEPS = 4,          // for each word and cell, so that only explosions draw on the budget
    REMEMBERED_LETTERS = 63, // dead ends are remembered for this many letters
};

// A set of cells: one bit for each column of each row.
struct area {
    uint64_t rows[SIDE_LIMIT];
};

struct dead_end {
    uint64_t found_at; // on the path_search's clock
    uint64_t blockers; // the earlier letters whose cells were in the way
};

struct path_search {
    const struct board *board;
    struct area tiles[TILE_KINDS];
    size_t copies[ALPHABET];
    uint64_t budget;

    size_t length;
    bool may_reuse;
    struct path *path;
    uint64_t clock, word_started_at;
    uint64_t placed_at[WORD_LIMIT + 1]; // when each letter took its present cell
    uint8_t letter_on[CELL_LIMIT];      // the letter on each cell, plus one, or 0
    struct area starts[WORD_LIMIT];     // where the rest of the word can start, for each letter
    struct dead_end dead_ends[];        // by letter, and then by cell
};

struct path_search *path_search_new(size_t most_cells, struct error *error)
{
    return allocate(error, 1,
                    sizeof(struct path_search) +
                        REMEMBERED_LETTERS * most_cells * sizeof(struct dead_end));
}

void path_search_use(struct path_search *path_search, const struct board *board)
{
    path_search->board = board;
    path_search->budget = cell_count(board) <= SURE_CELLS ? UINT64_MAX / 2 : BOARD_BUDGET;
    count_letters(board, path_search->copies);
    const char *tile = board->tiles;
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t kind = 0; kind < TILE_KINDS; kind++)
            path_search->tiles[kind].rows[row] = 0;
        for (size_t column = 0; column < board->columns; column++)
            path_search->tiles[tile_kind(*tile++)].rows[row] |= UINT64_C(1) << column;
    }
}

// Adds to starts[at] the tiles of one kind that lead on to letter `next`. Returns whether any do.
static bool add_starts(struct path_search *path_search, size_t at, char tile, size_t next)
{
    const uint64_t *tiles = path_search->tiles[tile_kind(tile)].rows;
    size_t rows = path_search->board->rows;
    uint64_t any = 0;
    for (size_t row = 0; row < rows; row++) {
        uint64_t cells = tiles[row];
        if (next < path_search->length) {
            const uint64_t *onward = path_search->starts[next].rows;
            uint64_t across =
                (row > 0 ? onward[row - 1] : 0) | (row + 1 < rows ? onward[row + 1] : 0);
            uint64_t band = across | onward[row];
            cells &= across | band << 1 | band >> 1;
        }
        path_search->starts[at].rows[row] |= cells;
        any |= cells;
    }
    return any != 0;
}

static bool sweep(struct path_search *path_search, const char *word)
{
    for (size_t at = path_search->length; at-- > 0;) {
        memset(path_search->starts[at].rows, 0, path_search->board->rows * sizeof(uint64_t));
        bool alive = add_starts(path_search, at, word[at], at + 1);
        if (word[at] == 'Q' && word[at + 1] == 'U')
            alive |= add_starts(path_search, at, QU_TILE, at + 2);
        bool may_be_inside_qu = at > 0 && word[at - 1] == 'Q' && word[at] == 'U';
        if (!alive && !may_be_inside_qu)
            return false;
    }
    return true;
}

static bool has_enough_copies(const struct path_search *path_search, const char *word)
{
    size_t needed[ALPHABET] = {0};
    for (; *word; word++)
        if (++needed[tile_kind(*word)] > path_search->copies[tile_kind(*word)])
            return false;
    return true;
}

static bool can_start(const struct path_search *path_search, size_t at, size_t cell)
{
    size_t columns = path_search->board->columns;
    return path_search->starts[at].rows[cell / columns] >> cell % columns & 1;
}

static bool is_still_dead(const struct path_search *path_search, const struct dead_end *dead_end)
{
    if (dead_end->found_at < path_search->word_started_at)
        return false;
    for (uint64_t blockers = dead_end->blockers; blockers; blockers &= blockers - 1)
        if (path_search->placed_at[lowest_bit(blockers)] > dead_end->found_at)
            return false;
    return true;
}

static bool go_on(struct path_search *path_search, size_t at, size_t cell, uint64_t *blockers);

// Puts letter `at` on `cell`. If the word cannot be finished so, adds the reasons to `blockers`.
static bool finishes(struct path_search *path_search, size_t at, size_t cell, uint64_t *blockers)
{
    if (path_search->letter_on[cell] && !path_search->may_reuse) {
        *blockers |= UINT64_C(1) << smaller(path_search->letter_on[cell] - 1U, REMEMBERED_LETTERS);
        return false;
    }
    if (at >= REMEMBERED_LETTERS)
        return go_on(path_search, at, cell, blockers);

    struct dead_end *dead_end = &path_search->dead_ends[at * cell_count(path_search->board) + cell];
    if (!is_still_dead(path_search, dead_end)) {
        uint64_t obstacles = 0;
        if (go_on(path_search, at, cell, &obstacles))
            return true;
        *dead_end = (struct dead_end){path_search->clock, obstacles & ((UINT64_C(1) << at) - 1)};
    }
    *blockers |= dead_end->blockers;
    return false;
}

// Takes `cell` into the path, and tries each neighbour for the next letter.
static bool go_on(struct path_search *path_search, size_t at, size_t cell, uint64_t *blockers)
{
    if (!path_search->budget)
        return false;
    path_search->budget--;
    size_t next = at + (path_search->board->tiles[cell] == QU_TILE ? 2 : 1);
    path_search->placed_at[at] = path_search->placed_at[next - 1] = ++path_search->clock;
    path_search->path->cells[path_search->path->length++] = cell;
    if (next == path_search->length)
        return true;

    size_t near[DIRECTIONS];
    size_t count = list_neighbours(path_search->board, cell, near);
    bool found = false;
    path_search->letter_on[cell] = (uint8_t)(at + 1);
    for (size_t i = 0; i < count && !found; i++)
        found =
            can_start(path_search, next, near[i]) && finishes(path_search, next, near[i], blockers);
    path_search->letter_on[cell] = 0;
    path_search->path->length -= !found;
    return found;
}

static enum path_result try_every_start(struct path_search *path_search)
{
    uint64_t blockers = 0;
    for (size_t row = 0; row < path_search->board->rows; row++)
        for (uint64_t cells = path_search->starts[0].rows[row]; cells; cells &= cells - 1)
            if (finishes(path_search, 0, row * path_search->board->columns + lowest_bit(cells),
                         &blockers))
                return PATH_FOUND;
    return path_search->budget ? PATH_ABSENT : PATH_GAVE_UP;
}

enum path_result find_path(struct path_search *path_search, const char *word, bool may_reuse,
                           struct path *path)
{
    path_search->length = strlen(word);
    path->length = 0;
    if (!sweep(path_search, word) || !(may_reuse || has_enough_copies(path_search, word)))
        return PATH_ABSENT;
    path_search->may_reuse = may_reuse;
    path_search->path = path;
    path_search->word_started_at = ++path_search->clock;

    uint64_t budget = path_search->budget;
    path_search->budget += FREE_STEPS * cell_count(path_search->board);
    enum path_result result = try_every_start(path_search);
    if (path_search->budget > budget)
        path_search->budget = budget;
    return result;
}
