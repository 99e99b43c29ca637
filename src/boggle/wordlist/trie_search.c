// Recursion over a trie spends its time on mispredicted branches and on waiting for one node after
// another. Here the open paths wait on a stack, and a batch of them advances one step each in a
// loop with no branch: every result is stored, and then kept or not by adding 0 or 1 to a count.
#include "boggle/wordlist/trie_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum {
    BATCH = 256,
    STACK = 64 * BATCH,
    SLICE_BITS = 7, // a node's kinds are looked up this many at a time
    SLICES = 4,
    SLICE_MASK = (1 << SLICE_BITS) - 1,
};

// A path that spells a prefix, and has cells left to go on to.
struct open_path {
    uint64_t choices, visited;
    uint32_t base; // of its node
};

struct harvester {
    struct trie trie;
    bool *is_found; // by word; cleared after each grid, so there is no stamp to wrap around

    size_t rows, columns; // of the grid that `near` is for
    uint64_t near[HARVEST_CELLS];
    uint8_t kind_of[HARVEST_CELLS];
    uint64_t cells_of[SLICES][SLICE_MASK + 1];

    size_t open;
    struct open_path stack[STACK];
    struct open_path batch[BATCH];
    uint32_t ends[BATCH]; // the nodes that the batch reached where a word ends
};

struct harvester *harvester_new(const struct words *words)
{
    struct harvester *harvester = allocate(words->fault, 1, sizeof *harvester);
    if (!harvester)
        return NULL;
    harvester->is_found = allocate(words->fault, words->count, sizeof *harvester->is_found);
    if (harvester->is_found && trie_build(&harvester->trie, words))
        return harvester;
    harvester_free(harvester);
    return NULL;
}

void harvester_free(struct harvester *harvester)
{
    if (!harvester)
        return;
    trie_free(&harvester->trie);
    free(harvester->is_found);
    free(harvester);
}

static void map_neighbours(struct harvester *harvester, const struct grid *grid)
{
    harvester->rows = grid->rows;
    harvester->columns = grid->columns;
    for (size_t cell = 0; cell < grid_cells(grid); cell++) {
        size_t near[DIRECTIONS];
        harvester->near[cell] = 0;
        for (size_t i = grid_neighbours(grid, cell, near); i-- > 0;)
            harvester->near[cell] |= UINT64_C(1) << near[i];
    }
}

static void map_tiles(struct harvester *harvester, const struct grid *grid)
{
    uint64_t cells_with[SLICES * SLICE_BITS] = {0};
    for (size_t cell = 0; cell < grid_cells(grid); cell++) {
        harvester->kind_of[cell] = (uint8_t)tile_kind(grid->tiles[cell]);
        cells_with[harvester->kind_of[cell]] |= UINT64_C(1) << cell;
    }
    for (size_t kind = 0; kind < COUNT_OF(cells_with); kind++) {
        uint64_t *table = harvester->cells_of[kind / SLICE_BITS];
        size_t bit = (size_t)1 << kind % SLICE_BITS;
        for (size_t lower = 0; lower < bit; lower++)
            table[bit + lower] = table[lower] | cells_with[kind];
    }
}

// The cells whose tile is one of `kinds`.
static inline uint64_t cells_of(const struct harvester *harvester, uint32_t kinds)
{
    return harvester->cells_of[0][kinds & SLICE_MASK] |
           harvester->cells_of[1][kinds >> SLICE_BITS & SLICE_MASK] |
           harvester->cells_of[2][kinds >> 2 * SLICE_BITS & SLICE_MASK] |
           harvester->cells_of[3][kinds >> 3 * SLICE_BITS & SLICE_MASK];
}

// The node that a path's first choice leads to.
static inline uint32_t first_child(const struct harvester *harvester, uint64_t choices,
                                   uint32_t base)
{
    return base + harvester->kind_of[lowest_bit(choices)];
}

// Takes each of the top `count` paths to its first choice. Returns how many then end a word.
static size_t advance(struct harvester *harvester, size_t count)
{
    struct open_path *batch = harvester->batch;
    struct open_path *top = harvester->stack + harvester->open - count;
    const struct trie_node *nodes = harvester->trie.nodes;
    for (size_t i = 0; i < count; i++) {
        batch[i] = top[i];
        prefetch(&nodes[first_child(harvester, top[i].choices, top[i].base)]);
    }
    size_t end_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct open_path path = batch[i];
        uint32_t child = first_child(harvester, path.choices, path.base);
        struct trie_node node = nodes[child];
        harvester->ends[end_count] = child;
        end_count += node.kinds >> TRIE_WORD_BIT;

        uint64_t others = path.choices & (path.choices - 1);
        *top = (struct open_path){others, path.visited, path.base};
        top += others != 0;

        uint64_t visited = path.visited | (path.choices ^ others);
        uint64_t near = harvester->near[lowest_bit(path.choices)];
        uint64_t choices = cells_of(harvester, node.kinds) & near & ~visited;
        *top = (struct open_path){choices, visited, node.base};
        top += choices != 0;
    }
    harvester->open = (size_t)(top - harvester->stack);
    return end_count;
}

static void collect(struct harvester *harvester, size_t count, struct found *found)
{
    struct found sum = *found;
    for (size_t i = 0; i < count; i++) {
        struct trie_node node = harvester->trie.nodes[harvester->ends[i]];
        size_t is_new = !harvester->is_found[node.word];
        harvester->is_found[node.word] = true;
        sum.words[sum.count] = node.word;
        sum.count += is_new;
        sum.score += is_new * node.points;
    }
    *found = sum;
}

bool harvest(struct harvester *harvester, const struct grid *grid, uint64_t most_steps,
             struct found *found)
{
    if (grid->rows != harvester->rows || grid->columns != harvester->columns)
        map_neighbours(harvester, grid);
    map_tiles(harvester, grid);

    struct trie_node root = harvester->trie.nodes[TRIE_ROOT];
    harvester->open = 0;
    for (uint64_t cells = cells_of(harvester, root.kinds); cells; cells &= cells - 1)
        harvester->stack[harvester->open++] = (struct open_path){cells & -cells, 0, root.base};

    *found = (struct found){.words = found->words};
    uint64_t steps = 0;
    while (harvester->open && harvester->open + BATCH < STACK && steps < most_steps) {
        size_t count = smaller(harvester->open, BATCH);
        collect(harvester, advance(harvester, count), found);
        steps += count;
    }
    for (size_t i = 0; i < found->count; i++)
        harvester->is_found[found->words[i]] = false;
    return harvester->open == 0;
}
