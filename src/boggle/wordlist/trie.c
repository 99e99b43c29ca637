// Builds the trie top down, by dealing the words of each node into a chain for each next letter.
// That takes one step for each letter of the list, whatever its order, and merges repeats.
#include "boggle/wordlist/trie.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

#define END_OF_CHAIN UINT32_MAX

// Most steps of a search are near the root. Giving each depth pages of its own keeps those nodes
// together in the cache.
enum { DEPTHS = 8, PAGE = 2048, MARGIN = 64 };

struct page {
    uint32_t window, end; // no slot outside these will be given out
    uint64_t taken;       // the slots in use from the window on; always fits 32 bits
};

struct builder {
    struct trie *trie;
    const struct words *words;
    uint32_t *next_word; // links the chains
    uint32_t slots;      // handed to pages so far
    struct page pages[DEPTHS];
};

static bool start_page(struct builder *builder, struct page *page)
{
    struct trie *trie = builder->trie;
    struct error *error = builder->words->error;
    *page = (struct page){.window = builder->slots, .end = builder->slots + PAGE};
    builder->slots = page->end;
    if (page->end > INT32_MAX)
        return fail(error, "out of memory");
    struct trie_node *nodes = grow(error, trie->nodes, &trie->capacity, page->end, sizeof *nodes);
    if (nodes)
        trie->nodes = nodes;
    return nodes != NULL;
}

// Finds the first place where the children fit between those already placed; returns their base.
static uint32_t place_children(struct page *page, uint32_t kinds)
{
    unsigned first = lowest_bit(kinds), shift = 0;
    uint64_t pattern = kinds >> first;
    while (pattern << shift & page->taken)
        shift++;
    page->taken |= pattern << shift;
    uint32_t base = page->window + shift - first;
    for (; page->taken & 1 || page->taken >> 32; page->taken >>= 1)
        page->window++;
    return base;
}

// A Qu tile leads where Q and then U do, so its node is a copy of that grandchild.
static void link_qu(struct trie_node *children, const struct trie_node *nodes)
{
    children[tile_kind(QU_TILE)] = nodes[children[tile_kind('Q')].base + tile_kind('U')];
}

// Builds node `index` for a chain of words that share their first `depth` letters.
static bool build_node(struct builder *builder, uint32_t index, uint32_t chain, size_t depth)
{
    struct trie_node node = {0};
    uint32_t chains[ALPHABET], letters = 0, qu = 0;
    for (uint32_t word = chain, next; word != END_OF_CHAIN; word = next) {
        next = builder->next_word[word];
        const char *rest = word_at(builder->words, word) + depth;
        if (!*rest) {
            node.kinds = UINT32_C(1) << TRIE_WORD_BIT;
            node.points = points_for(depth) & 0xff;
            node.word = word & 0xffffff;
            continue;
        }
        size_t kind = tile_kind(*rest);
        builder->next_word[word] = letters >> kind & 1 ? chains[kind] : END_OF_CHAIN;
        chains[kind] = word;
        letters |= UINT32_C(1) << kind;
        if (rest[0] == 'Q' && rest[1] == 'U')
            qu = UINT32_C(1) << tile_kind(QU_TILE);
    }

    struct page *page = &builder->pages[smaller(depth, DEPTHS - 1)];
    if (page->window + MARGIN > page->end && !start_page(builder, page))
        return false;
    node.kinds |= letters | qu;
    node.base = letters ? place_children(page, letters | qu) : 0;
    builder->trie->nodes[index] = node;
    for (; letters; letters &= letters - 1) {
        unsigned kind = lowest_bit(letters);
        if (!build_node(builder, node.base + kind, chains[kind], depth + 1))
            return false;
    }
    if (qu)
        link_qu(builder->trie->nodes + node.base, builder->trie->nodes);
    return true;
}

bool trie_build(struct trie *trie, const struct words *words)
{
    struct builder builder = {.trie = trie, .words = words, .slots = TILE_KINDS};
    builder.next_word = allocate(words->error, words->count, sizeof *builder.next_word);
    if (!builder.next_word)
        return false;
    uint32_t chain = END_OF_CHAIN;
    for (uint32_t word = 0; word < words->count; chain = word++)
        builder.next_word[word] = chain;
    bool built =
        start_page(&builder, &builder.pages[0]) && build_node(&builder, TRIE_ROOT, chain, 0);
    free(builder.next_word);
    return built;
}

void trie_free(struct trie *trie)
{
    free(trie->nodes);
    *trie = (struct trie){0};
}
