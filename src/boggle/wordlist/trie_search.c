// Finds all the words of a trie on a small board, by following every path that spells a prefix.
//
// Plain recursion spends its time on mispredicted branches, and on waiting for one node after
// another. Here the open paths wait on a stack, and a batch of them advances one step each. The
// loop has no `if`: it stores every result, and keeps or drops it by adding 1 or 0 to a count.
// Cost: one step for each path that spells a prefix, as in big_board.c, but a quicker one.
#include "boggle/wordlist/trie.h"

#include <assert.h>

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

struct trie_search {
    const struct trie_node *nodes;

    size_t rows, columns; // of the board that `near` is for
    uint64_t near[SMALL_BOARD_CELLS];
    uint8_t kind_of[SMALL_BOARD_CELLS];
    uint64_t cells_of[SLICES][SLICE_MASK + 1];

    size_t open;
    struct open_path stack[STACK];
    struct open_path batch[BATCH];
    uint32_t ends[BATCH]; // the nodes that the batch reached where a word ends
};

struct trie_search *trie_search_new(void)
{
    return allocate(1, sizeof(struct trie_search));
}

static void map_neighbours(struct trie_search *search, const struct board *board)
{
    search->rows = board->rows;
    search->columns = board->columns;
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        size_t near[DIRECTIONS];
        search->near[cell] = 0;
        for (size_t i = list_neighbours(board, cell, near); i-- > 0;)
            search->near[cell] |= UINT64_C(1) << near[i];
    }
}

// Fills the tables behind cells_of: for each choice among 7 kinds of tile, the cells that hold one.
static void map_tiles(struct trie_search *search, const struct board *board)
{
    uint64_t cells_with[SLICES * SLICE_BITS] = {0};
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        search->kind_of[cell] = (uint8_t)tile_kind(board->tiles[cell]);
        cells_with[search->kind_of[cell]] |= UINT64_C(1) << cell;
    }
    for (size_t kind = 0; kind < COUNT_OF(cells_with); kind++) {
        uint64_t *table = search->cells_of[kind / SLICE_BITS];
        size_t bit = (size_t)1 << kind % SLICE_BITS;
        for (size_t lower = 0; lower < bit; lower++)
            table[bit + lower] = table[lower] | cells_with[kind];
    }
}

// The cells whose tile is one of `kinds`.
static inline uint64_t cells_of(const struct trie_search *search, uint32_t kinds)
{
    return search->cells_of[0][kinds & SLICE_MASK] |
           search->cells_of[1][kinds >> SLICE_BITS & SLICE_MASK] |
           search->cells_of[2][kinds >> 2 * SLICE_BITS & SLICE_MASK] |
           search->cells_of[3][kinds >> 3 * SLICE_BITS & SLICE_MASK];
}

// The node that a path's first choice leads to.
static inline uint32_t first_child(const struct trie_search *search, uint64_t choices,
                                   uint32_t base)
{
    return base + search->kind_of[lowest_bit(choices)];
}

// Takes each of the top `count` paths to its first choice. Returns how many then end a word.
static size_t advance(struct trie_search *search, size_t count)
{
    struct open_path *batch = search->batch;
    struct open_path *top = search->stack + search->open - count;
    const struct trie_node *nodes = search->nodes;
    for (size_t i = 0; i < count; i++) {
        batch[i] = top[i];
        prefetch(&nodes[first_child(search, top[i].choices, top[i].base)]);
    }
    size_t end_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct open_path path = batch[i];
        uint32_t child = first_child(search, path.choices, path.base);
        struct trie_node node = nodes[child];
        search->ends[end_count] = child;
        end_count += node.kinds >> TRIE_WORD_BIT;

        uint64_t others = path.choices & (path.choices - 1);
        *top = (struct open_path){others, path.visited, path.base};
        top += others != 0;

        uint64_t visited = path.visited | (path.choices ^ others);
        uint64_t near = search->near[lowest_bit(path.choices)];
        uint64_t choices = cells_of(search, node.kinds) & near & ~visited;
        *top = (struct open_path){choices, visited, node.base};
        top += choices != 0;
    }
    search->open = (size_t)(top - search->stack);
    return end_count;
}

static void collect(struct trie_search *search, size_t count, struct found *found)
{
    struct found sum = *found;
    for (size_t i = 0; i < count; i++)
        add_found(&sum, search->nodes[search->ends[i]]);
    *found = sum;
}

bool search_small_board(struct trie_search *search, const struct trie *trie,
                        const struct board *board, uint64_t most_steps, struct found *found)
{
    assert(cell_count(board) <= SMALL_BOARD_CELLS);
    if (board->rows != search->rows || board->columns != search->columns)
        map_neighbours(search, board);
    map_tiles(search, board);
    search->nodes = trie->nodes;

    struct trie_node root = search->nodes[TRIE_ROOT];
    search->open = 0;
    for (uint64_t cells = cells_of(search, root.kinds); cells; cells &= cells - 1)
        search->stack[search->open++] = (struct open_path){cells & -cells, 0, root.base};

    uint64_t steps = 0;
    while (search->open && search->open + BATCH < STACK && steps < most_steps) {
        size_t count = smaller(search->open, BATCH);
        collect(search, advance(search, count), found);
        steps += count;
    }
    return search->open == 0;
}
