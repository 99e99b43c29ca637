// Finds all the words of a trie on a small board, by following every path that spells a prefix.
//
// Plain recursion spends its time on mispredicted branches, and on waiting for one node after
// another. Here the open paths wait on a stack, and a batch of them advances one step each. The
// loops have no `if`: they store every result, and keep or drop it by adding 1 or 0 to a count.
// Cost: one step for each path that spells a prefix, as in big_board.c, but a quicker one.
#include "boggle/wordlist/trie_search.h"

#include <assert.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/minmax.h"

enum {
    // How many paths advance together.
    BATCH = 256,
    // The search starts with one path for each cell. A path that grows by a cell goes on the stack
    // at most BATCH places above where it stood, and it can grow only once for each cell.
    STACK = SMALL_BOARD_CELLS + SMALL_BOARD_CELLS * BATCH,
    PART_BITS = 7, // a node's set of tiles is looked up in four parts of this many bits
    PARTS = 4,
    PART_MASK = (1 << PART_BITS) - 1,
};

// A path that spells a prefix, and has cells left to go on to.
struct open_path {
    // Both are sets of cells: where the path may go next, and where it has been.
    uint64_t choices, visited;
    uint32_t base; // the base of the trie node that the path spells
};

// A path that has just taken a cell, and whose node is on its way from memory.
struct longer_path {
    uint64_t free_neighbours, visited;
    uint32_t node;
};

struct trie_search {
    const struct trie_node *nodes;

    size_t rows, columns; // the shape of the board that `near` is for
    // For each cell, the set of its neighbours, and the index of its tile.
    uint64_t near[SMALL_BOARD_CELLS];
    uint8_t tile_on[SMALL_BOARD_CELLS];
    uint64_t cells_of[PARTS][PART_MASK + 1];

    // How many paths are on the stack.
    size_t open;
    struct open_path stack[STACK];
    struct longer_path batch[BATCH];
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
        size_t count = list_neighbours(board, cell, near);
        for (size_t i = 0; i < count; i++)
            search->near[cell] |= UINT64_C(1) << near[i];
    }
}

// Fills the tables that cells_of reads. Entry 0b101 of the first table is the cells that hold A or
// C, and is made from entry 0b001 and the cells of C. One table for all 27 tiles would be too big,
// so there are four.
static void map_tiles(struct trie_search *search, const struct board *board)
{
    uint64_t cells_with[PARTS * PART_BITS] = {0};
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        search->tile_on[cell] = (uint8_t)tile_index(board->tiles[cell]);
        cells_with[search->tile_on[cell]] |= UINT64_C(1) << cell;
    }
    for (size_t part = 0; part < PARTS; part++) {
        uint64_t *table = search->cells_of[part];
#pragma GCC unroll 7
        for (size_t tile = 0; tile < PART_BITS; tile++) {
            size_t bit = (size_t)1 << tile;
            for (size_t lower = 0; lower < bit; lower++)
                table[bit + lower] = table[lower] | cells_with[part * PART_BITS + tile];
        }
    }
}

// The cells whose tile is one of `tiles`.
static inline uint64_t cells_of(const struct trie_search *search, uint32_t tiles)
{
    return search->cells_of[0][tiles & PART_MASK] |
           search->cells_of[1][(tiles >> PART_BITS) & PART_MASK] |
           search->cells_of[2][(tiles >> (2 * PART_BITS)) & PART_MASK] |
           search->cells_of[3][(tiles >> (3 * PART_BITS)) & PART_MASK];
}

// Takes the top `count` paths off the stack, extends each by the first of its choices, and puts the
// results in the batch. A path that has more choices goes back on the stack with the rest of them.
static void take_first_choices(struct trie_search *search, size_t count)
{
    struct open_path *paths = search->stack + search->open - count;
    struct open_path *top = paths;
    const struct trie_node *nodes = search->nodes;
    for (size_t i = 0; i < count; i++) {
        struct open_path path = paths[i];
        unsigned cell = lowest_bit(path.choices);
        uint32_t child = path.base + search->tile_on[cell];
        prefetch(&nodes[child]);
        prefetch((const char *)&nodes[child + 1] - 1); // a node may lie across two cache lines
        uint64_t others = path.choices & (path.choices - 1);
        uint64_t visited = path.visited | (path.choices ^ others);
        search->batch[i] = (struct longer_path){
            .free_neighbours = search->near[cell] & ~visited, .visited = visited, .node = child};
        *top = (struct open_path){.choices = others, .visited = path.visited, .base = path.base};
        top += others ? 1 : 0;
    }
    search->open = (size_t)(top - search->stack);
}

// Puts each path of the batch back on the stack, if it can go on. Returns how many of the paths end
// a word.
static size_t reopen_batch(struct trie_search *search, size_t count)
{
    struct open_path *top = search->stack + search->open;
    const struct trie_node *nodes = search->nodes;
    size_t end_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct longer_path path = search->batch[i];
        struct trie_node node = nodes[path.node];
        search->ends[end_count] = path.node;
        end_count += node.tiles >> TRIE_WORD_BIT;
        uint64_t choices = cells_of(search, node.tiles) & path.free_neighbours;
        *top = (struct open_path){.choices = choices, .visited = path.visited, .base = node.base};
        top += choices ? 1 : 0;
    }
    search->open = (size_t)(top - search->stack);
    return end_count;
}

static void add_batch_words(struct trie_search *search, size_t count, struct found *found)
{
    // The compiler can keep a local copy in registers.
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
    for (uint64_t cells = cells_of(search, root.tiles); cells; cells &= cells - 1) {
        uint64_t first_cell = cells & -cells; // the set of just its lowest cell
        search->stack[search->open++] =
            (struct open_path){.choices = first_cell, .base = root.base};
    }

    uint64_t steps = 0;
    while (search->open && steps < most_steps) {
        size_t count = smaller(search->open, BATCH);
        assert(search->open + count <= STACK);
        take_first_choices(search, count);
        size_t end_count = reopen_batch(search, count);
        add_batch_words(search, end_count, found);
        steps += count;
    }
    return search->open == 0;
}
