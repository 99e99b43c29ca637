// Builds the trie from the root down. The words under a node are split by their next letter into
// linked lists ("chains"), one for each child. Cost: one step for each letter of the word list.
#include "boggle/wordlist/trie.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "boggle/solve/board.h"

#define END_OF_CHAIN UINT32_MAX

struct builder {
    struct trie *trie;
    const struct words *words;
    uint32_t *next_word; // for each word, the next word of its chain
    uint32_t window;     // the first slot that may still be given out
    uint64_t taken;      // a bit for each slot in use from the window on; always fits 32 bits
};

// Finds the first place where a node's children fit between the nodes already placed, and returns
// their base. Children for B and C make the pattern 11, which slides along the slots until it
// covers no X:
//
//     slot       100 101 102 103 104 105
//     taken       .   X   .   X   .   .      the window is at slot 100
//     children                    B   C      so the base, where A would be, is 103
//
// Children for B and D, the pattern 101, would have filled slots 100 and 102.
static uint32_t place_children(struct builder *builder, uint32_t tiles)
{
    // Slots are numbered in 32 bits. Beyond that, asking for SIZE_MAX ends in "out of memory".
    struct trie *trie = builder->trie;
    size_t needed = builder->window > INT32_MAX ? SIZE_MAX : builder->window + 64;
    if (needed > trie->capacity)
        trie->nodes = grow(trie->nodes, &trie->capacity, needed, sizeof *trie->nodes);

    unsigned first = lowest_bit(tiles);
    unsigned shift = 0;
    uint64_t pattern = tiles >> first;
    while (((pattern << shift) & builder->taken) != 0)
        shift++;
    builder->taken |= pattern << shift;
    uint32_t base = builder->window + shift - first;
    // The window moves past slots that are taken, and gives up on gaps that are too far behind.
    while (has_bit(builder->taken, 0) || builder->taken > UINT32_MAX) {
        builder->taken >>= 1;
        builder->window++;
    }
    return base;
}

// A Qu tile leads where Q and then U do, so its node is a copy of that grandchild.
static void link_qu(struct trie_node *children, const struct trie_node *nodes)
{
    children[tile_index(QU_TILE)] = nodes[children[tile_index('Q')].base + tile_index('U')];
}

// Builds node `index` for a chain of words that share their first `depth` letters.
static void build_node(struct builder *builder, uint32_t index, uint32_t chain, size_t depth)
{
    struct trie_node node = {0};
    uint32_t chains[ALPHABET];
    uint32_t letters = 0; // a bit for each letter that has a chain
    uint32_t qu = 0;      // the Qu tile's bit, if a word goes on with QU
    for (uint32_t word = chain, next; word != END_OF_CHAIN; word = next) {
        next = builder->next_word[word]; // read now, since the word is about to join another chain
        const char *rest = word_at(builder->words, word) + depth;
        if (!*rest) {
            node.tiles = UINT32_C(1) << TRIE_WORD_BIT;
            // The masks cut nothing off. They show the compiler that each value fits its field.
            node.points = points_for(depth) & 0xff;
            node.word = word & 0xffffff;
            continue;
        }
        size_t tile = tile_index(*rest);
        builder->next_word[word] = has_bit(letters, tile) ? chains[tile] : END_OF_CHAIN;
        chains[tile] = word;
        letters |= UINT32_C(1) << tile;
        if (rest[0] == 'Q' && rest[1] == 'U')
            qu = UINT32_C(1) << tile_index(QU_TILE);
    }

    node.tiles |= letters | qu;
    node.base = letters ? place_children(builder, letters | qu) : 0;
    builder->trie->nodes[index] = node;
    for (; letters; letters &= letters - 1) {
        unsigned tile = lowest_bit(letters);
        build_node(builder, node.base + tile, chains[tile], depth + 1);
    }
    if (qu)
        link_qu(builder->trie->nodes + node.base, builder->trie->nodes);
}

void trie_build(struct trie *trie, const struct words *words)
{
    struct builder builder = {.trie = trie, .words = words, .window = TILE_INDEXES};
    builder.next_word = allocate(words->count, sizeof *builder.next_word);
    uint32_t chain = END_OF_CHAIN;
    for (uint32_t word = 0; word < words->count; word++) {
        builder.next_word[word] = chain;
        chain = word;
    }
    trie->nodes = grow(NULL, &trie->capacity, TILE_INDEXES, sizeof *trie->nodes);
    build_node(&builder, TRIE_ROOT, chain, 0);
    free(builder.next_word);
}
