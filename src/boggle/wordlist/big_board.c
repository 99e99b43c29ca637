// Finds all the words of a trie on a board that is too big for a bitmask of visited cells. It is a
// plain DFS, which tries only the letters that both go on from the prefix and touch the cell.
// Cost: one step for each path that spells a prefix.
#include "boggle/wordlist/big_board.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

struct cell {
    uint32_t tiles_near;              // a bit for each tile that touches it
    uint8_t directions[TILE_INDEXES]; // for each tile, a bit for each direction that leads to one
    bool is_visited;
};

struct big_board_search {
    const struct trie_node *nodes;
    ptrdiff_t offsets[DIRECTIONS]; // how far each neighbour is from a cell, in the array
    uint64_t steps_left;
    struct found *found;
};

// The path so far ends on `cell`, and spells the prefix that `node` stands for.
static void dfs(struct big_board_search *search, struct cell *cell, const struct trie_node *node)
{
    cell->is_visited = true;
    for (uint32_t tiles = node->tiles & cell->tiles_near; tiles; tiles &= tiles - 1) {
        const struct trie_node *child = &search->nodes[node->base + lowest_bit(tiles)];
        for (unsigned ways = cell->directions[lowest_bit(tiles)]; ways; ways &= ways - 1) {
            struct cell *next = cell + search->offsets[lowest_bit(ways)];
            if (next->is_visited)
                continue;
            if (has_bit(child->tiles, TRIE_WORD_BIT))
                add_found(search->found, *child);
            bool may_go_on = child->tiles & next->tiles_near;
            if (may_go_on && search->steps_left) {
                search->steps_left--;
                dfs(search, next, child);
            }
        }
    }
    cell->is_visited = false;
}

// Fills in `tiles_near` and `directions` for each cell, starting at `cell`.
static void map_neighbours(const struct board *board, struct cell *cell)
{
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t column = 0; column < board->columns; column++, cell++) {
            for (size_t i = 0; i < DIRECTIONS; i++) {
                size_t next;
                if (!take_step(board, row, column, directions[i], &next))
                    continue;
                size_t tile = tile_index(board->tiles[next]);
                cell->tiles_near |= UINT32_C(1) << tile;
                cell->directions[tile] |= (uint8_t)(1U << i);
            }
        }
    }
}

bool search_big_board(const struct trie *trie, const struct board *board, uint64_t most_steps,
                      struct found *found)
{
    struct big_board_search search = {
        .nodes = trie->nodes, .steps_left = most_steps, .found = found};
    for (size_t i = 0; i < DIRECTIONS; i++)
        search.offsets[i] = directions[i].down * (ptrdiff_t)board->columns + directions[i].right;
    struct cell *cells = allocate(cell_count(board), sizeof *cells);
    map_neighbours(board, cells);

    struct trie_node root = trie->nodes[TRIE_ROOT];
    for (size_t i = 0; i < cell_count(board); i++) {
        size_t tile = tile_index(board->tiles[i]);
        if (!has_bit(root.tiles, tile))
            continue;
        const struct trie_node *node = &trie->nodes[root.base + tile];
        if (has_bit(node->tiles, TRIE_WORD_BIT))
            add_found(found, *node);
        dfs(&search, &cells[i], node);
    }
    free(cells);
    return search.steps_left > 0;
}
