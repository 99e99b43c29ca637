// A sweep from the word's end finds the cells from which the rest could be spelled if cells might
// be reused. A depth-first search over those can then fail only by running into its own path, and
// it remembers each dead end for as long as the letters that caused it stay where they are.
#include "boggle/solve/path.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum {
    SURE_CELLS = 16,       // a grid this small has only 12 million paths
    GRID_BUDGET = 1 << 25, // steps; about a second
    FREE_STEPS = 4,        // for each word and cell, so that only explosions draw on the budget
    BLAME_BITS = 63,       // dead ends are remembered for this many letters
};

// A set of cells: one bit for each column of each row.
struct area {
    uint64_t rows[SIDE_LIMIT];
};

struct dead_end {
    uint64_t found_at; // on the tracer's clock
    uint64_t blame;    // the earlier letters whose cells were in the way
};

struct tracer {
    const struct grid *grid;
    struct area tiles[TILE_KINDS];
    size_t copies[ALPHABET];
    uint64_t budget;

    size_t length;
    bool may_reuse;
    struct path *path;
    uint64_t clock, word_started_at;
    uint64_t placed_at[WORD_LIMIT + 1]; // when each letter took its present cell
    uint8_t holder[CELL_LIMIT];         // the letter on each cell, plus one, or 0
    struct area starts[WORD_LIMIT];     // where the rest of the word can start, for each letter
    struct dead_end dead_ends[];        // by letter, and then by cell
};

struct tracer *tracer_new(size_t most_cells, struct fault *fault)
{
    return allocate(fault, 1,
                    sizeof(struct tracer) + BLAME_BITS * most_cells * sizeof(struct dead_end));
}

void tracer_use(struct tracer *tracer, const struct grid *grid)
{
    tracer->grid = grid;
    tracer->budget = grid_cells(grid) <= SURE_CELLS ? UINT64_MAX / 2 : GRID_BUDGET;
    grid_count_letters(grid, tracer->copies);
    const char *tile = grid->tiles;
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t kind = 0; kind < TILE_KINDS; kind++)
            tracer->tiles[kind].rows[row] = 0;
        for (size_t column = 0; column < grid->columns; column++)
            tracer->tiles[tile_kind(*tile++)].rows[row] |= UINT64_C(1) << column;
    }
}

// Adds to starts[at] the tiles of one kind that lead on to letter `next`. Returns whether any do.
static bool add_starts(struct tracer *tracer, size_t at, char tile, size_t next)
{
    const uint64_t *tiles = tracer->tiles[tile_kind(tile)].rows;
    size_t rows = tracer->grid->rows;
    uint64_t any = 0;
    for (size_t row = 0; row < rows; row++) {
        uint64_t cells = tiles[row];
        if (next < tracer->length) {
            const uint64_t *onward = tracer->starts[next].rows;
            uint64_t across =
                (row > 0 ? onward[row - 1] : 0) | (row + 1 < rows ? onward[row + 1] : 0);
            uint64_t band = across | onward[row];
            cells &= across | band << 1 | band >> 1;
        }
        tracer->starts[at].rows[row] |= cells;
        any |= cells;
    }
    return any != 0;
}

static bool sweep(struct tracer *tracer, const char *word)
{
    for (size_t at = tracer->length; at-- > 0;) {
        memset(tracer->starts[at].rows, 0, tracer->grid->rows * sizeof(uint64_t));
        bool alive = add_starts(tracer, at, word[at], at + 1);
        if (word[at] == 'Q' && word[at + 1] == 'U')
            alive |= add_starts(tracer, at, QU_TILE, at + 2);
        bool may_be_inside_qu = at > 0 && word[at - 1] == 'Q' && word[at] == 'U';
        if (!alive && !may_be_inside_qu)
            return false;
    }
    return true;
}

static bool has_enough_copies(const struct tracer *tracer, const char *word)
{
    size_t needed[ALPHABET] = {0};
    for (; *word; word++)
        if (++needed[tile_kind(*word)] > tracer->copies[tile_kind(*word)])
            return false;
    return true;
}

static bool can_start(const struct tracer *tracer, size_t at, size_t cell)
{
    size_t columns = tracer->grid->columns;
    return tracer->starts[at].rows[cell / columns] >> cell % columns & 1;
}

static bool is_still_dead(const struct tracer *tracer, const struct dead_end *dead_end)
{
    if (dead_end->found_at < tracer->word_started_at)
        return false;
    for (uint64_t blame = dead_end->blame; blame; blame &= blame - 1)
        if (tracer->placed_at[lowest_bit(blame)] > dead_end->found_at)
            return false;
    return true;
}

static bool go_on(struct tracer *tracer, size_t at, size_t cell, uint64_t *blame);

// Puts letter `at` on `cell`. If the word cannot be finished so, adds the reasons to `blame`.
static bool finishes(struct tracer *tracer, size_t at, size_t cell, uint64_t *blame)
{
    if (tracer->holder[cell] && !tracer->may_reuse) {
        *blame |= UINT64_C(1) << smaller(tracer->holder[cell] - 1U, BLAME_BITS);
        return false;
    }
    if (at >= BLAME_BITS)
        return go_on(tracer, at, cell, blame);

    struct dead_end *dead_end = &tracer->dead_ends[at * grid_cells(tracer->grid) + cell];
    if (!is_still_dead(tracer, dead_end)) {
        uint64_t obstacles = 0;
        if (go_on(tracer, at, cell, &obstacles))
            return true;
        *dead_end = (struct dead_end){tracer->clock, obstacles & ((UINT64_C(1) << at) - 1)};
    }
    *blame |= dead_end->blame;
    return false;
}

// Takes `cell` into the path, and tries each neighbour for the next letter.
static bool go_on(struct tracer *tracer, size_t at, size_t cell, uint64_t *blame)
{
    if (!tracer->budget)
        return false;
    tracer->budget--;
    size_t next = at + (tracer->grid->tiles[cell] == QU_TILE ? 2 : 1);
    tracer->placed_at[at] = tracer->placed_at[next - 1] = ++tracer->clock;
    tracer->path->cells[tracer->path->length++] = cell;
    if (next == tracer->length)
        return true;

    size_t near[DIRECTIONS];
    size_t count = grid_neighbours(tracer->grid, cell, near);
    bool found = false;
    tracer->holder[cell] = (uint8_t)(at + 1);
    for (size_t i = 0; i < count && !found; i++)
        found = can_start(tracer, next, near[i]) && finishes(tracer, next, near[i], blame);
    tracer->holder[cell] = 0;
    tracer->path->length -= !found;
    return found;
}

static enum trace try_every_start(struct tracer *tracer)
{
    uint64_t blame = 0;
    for (size_t row = 0; row < tracer->grid->rows; row++)
        for (uint64_t cells = tracer->starts[0].rows[row]; cells; cells &= cells - 1)
            if (finishes(tracer, 0, row * tracer->grid->columns + lowest_bit(cells), &blame))
                return TRACE_FOUND;
    return tracer->budget ? TRACE_ABSENT : TRACE_GAVE_UP;
}

enum trace trace_word(struct tracer *tracer, const char *word, bool may_reuse, struct path *path)
{
    tracer->length = strlen(word);
    path->length = 0;
    if (!sweep(tracer, word) || !(may_reuse || has_enough_copies(tracer, word)))
        return TRACE_ABSENT;
    tracer->may_reuse = may_reuse;
    tracer->path = path;
    tracer->word_started_at = ++tracer->clock;

    uint64_t budget = tracer->budget;
    tracer->budget += FREE_STEPS * grid_cells(tracer->grid);
    enum trace result = try_every_start(tracer);
    if (tracer->budget > budget)
        tracer->budget = budget;
    return result;
}
