// Chooses between the two ways to find a whole list on a board: word by word, or through a trie.
#include "boggle/wordlist/finder.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "boggle/solve/prefilter.h"

// Rough costs, in steps of the trie search. They decide which search runs, never what it finds.
enum {
    BLOCK_COST = 4,  // of filtering a block of words
    DFS_COST = 12,   // of a word that the prefilter does not rule out
    SEARCH_COST = 2, // of a word's path search, for each copy that a letter has on the board
    BUILD_COST = 10, // of the trie, for each word
    // A trie search that passes this much for each word and cell has most likely exploded.
    WORD_ALLOWANCE = 32,
    CELL_ALLOWANCE = 1024,
};

enum { BLOCK = 64, BLOCKS_BETWEEN_REPORTS = 64 };

// For each letter, a bit for each word of a block that has it. A few ORs then rule out, 64 at a
// time, the words that need a letter which the board lacks.
struct letter_block {
    uint64_t words_with[ALPHABET];
};

struct missing_letters {
    size_t kinds[ALPHABET], count;
};

static struct missing_letters letters_missing_from(const struct board *board)
{
    size_t copies[ALPHABET];
    count_letters(board, copies);
    struct missing_letters missing = {.count = 0};
    for (size_t kind = 0; kind < ALPHABET; kind++)
        if (!copies[kind])
            missing.kinds[missing.count++] = kind;
    return missing;
}

static void prepare(struct finder *finder)
{
    const struct words *words = finder->words;
    finder->found.words = allocate(words->count + 1, sizeof *finder->found.words);
    finder->found.is_found = allocate(words->count, sizeof *finder->found.is_found);
    finder->path_search = path_search_new(CELL_LIMIT);
}

static void build_letter_blocks(struct finder *finder)
{
    const struct words *words = finder->words;
    finder->blocks = allocate(words->count / BLOCK + 1, sizeof *finder->blocks);
    for (size_t first = 0; first < words->count; first += BLOCK) {
        struct letter_block block = {{0}};
        for (size_t i = first; i < smaller(first + BLOCK, words->count); i++)
            for (const char *letter = word_at(words, i); *letter; letter++)
                block.words_with[tile_kind(*letter)] |= UINT64_C(1) << i % BLOCK;
        finder->blocks[first / BLOCK] = block;
    }
}

// A bit for each word of the block from `first` on that has no missing letter.
static uint64_t filter(const struct finder *finder, size_t first,
                       const struct missing_letters *missing)
{
    uint64_t passed = UINT64_MAX >> (BLOCK - smaller(BLOCK, finder->words->count - first));
    for (size_t i = 0; i < missing->count; i++)
        passed &= ~finder->blocks[first / BLOCK].words_with[missing->kinds[i]];
    return passed;
}

static bool is_judge_board(const struct board *board)
{
    return board->rows == SEARCH_SIDE && board->columns == SEARCH_SIDE &&
           !memchr(board->tiles, QU_TILE, SEARCH_CELLS);
}

static void record(struct finder *finder, uint32_t index)
{
    if (word_set_add(&finder->seen, finder->words, index)) {
        finder->found.words[finder->found.count++] = index;
        finder->found.score += points_for(word_length(finder->words, index));
    }
}

// The words that have passed the filter, and are waiting to be searched for.
struct queue {
    uint32_t indexes[BATCH_WORDS], starts[BATCH_WORDS];
    size_t count;
};

static void search_on_bitboard(struct finder *finder, const struct bitboard *bitboard,
                               const struct queue *queue)
{
    const struct words *words = finder->words;
    struct batch batch = prefilter_at(bitboard, words->letters, queue->starts, queue->count);
    for (uint32_t left = batch.present | batch.unsettled; left; left &= left - 1) {
        uint32_t index = queue->indexes[lowest_bit(left)];
        finder->work += DFS_COST;
        if (batch.present >> lowest_bit(left) & 1 ||
            has_word(bitboard, word_at(words, index), word_length(words, index)))
            record(finder, index);
    }
}

static bool search_for_paths(struct finder *finder, const struct queue *queue)
{
    for (size_t i = 0; i < queue->count; i++) {
        struct path path;
        const char *word = word_at(finder->words, queue->indexes[i]);
        enum path_result result = find_path(finder->path_search, word, false, &path);
        if (result == PATH_GAVE_UP)
            return false;
        if (result == PATH_FOUND)
            record(finder, queue->indexes[i]);
    }
    return true;
}

// Empties the queue, and returns false if the search gave up. `bitboard` is the board in its faster
// form, if it has one.
static bool search_queue(struct finder *finder, const struct bitboard *bitboard,
                         struct queue *queue)
{
    bool has_finished = true;
    if (!bitboard)
        has_finished = search_for_paths(finder, queue);
    else if (queue->count)
        search_on_bitboard(finder, bitboard, queue);
    queue->count = 0;
    return has_finished;
}

static bool search_word_by_word(struct finder *finder, const struct board *board)
{
    struct bitboard small;
    const struct bitboard *bitboard = NULL;
    if (is_judge_board(board)) {
        small = bitboard_of(board);
        bitboard = &small;
    } else {
        path_search_use(finder->path_search, board);
    }
    if (!finder->blocks)
        build_letter_blocks(finder);
    struct missing_letters missing = letters_missing_from(board);
    size_t search_cost =
        bitboard ? 1 : SEARCH_COST * cell_count(board) / (ALPHABET - missing.count);
    struct queue queue = {.count = 0};
    clear_found(&finder->found);
    word_set_clear(&finder->seen);

    for (size_t first = 0; first < finder->words->count; first += BLOCK) {
        for (uint64_t left = filter(finder, first, &missing); left; left &= left - 1) {
            uint32_t index = (uint32_t)first + lowest_bit(left);
            queue.starts[queue.count] = finder->words->starts[index];
            queue.indexes[queue.count++] = index;
            if (queue.count == BATCH_WORDS && !search_queue(finder, bitboard, &queue))
                return false;
            finder->work += search_cost;
        }
        finder->work += BLOCK_COST;
        if (finder->on_progress && first / BLOCK % BLOCKS_BETWEEN_REPORTS == 0)
            finder->on_progress(finder->listener, first);
    }
    return search_queue(finder, bitboard, &queue);
}

static bool search_through_trie(struct finder *finder, const struct board *board,
                                uint64_t most_steps)
{
    if (!finder->trie_search) {
        trie_build(&finder->trie, finder->words);
        finder->trie_search = trie_search_new();
    }
    clear_found(&finder->found);
    if (cell_count(board) > SMALL_BOARD_CELLS)
        return search_big_board(&finder->trie, board, most_steps, &finder->found);
    return search_small_board(finder->trie_search, &finder->trie, board, most_steps,
                              &finder->found);
}

// The boards before this one decide only which search comes first. Before giving up, each search
// has had its whole budget.
bool find_words(struct finder *finder, const struct board *board)
{
    uint64_t count = finder->words->count;
    uint64_t allowance = count * WORD_ALLOWANCE + cell_count(board) * CELL_ALLOWANCE;
    if (!finder->path_search)
        prepare(finder);
    bool is_trie_quicker =
        finder->work > count * BUILD_COST || cell_count(board) > SMALL_BOARD_CELLS;
    return (is_trie_quicker && search_through_trie(finder, board, allowance)) ||
           search_word_by_word(finder, board) ||
           search_through_trie(finder, board, allowance + BOARD_BUDGET);
}

struct ranked_word {
    const char *letters;
    uint32_t index;
    unsigned points;
};

static int compare_ranks(const void *left, const void *right)
{
    const struct ranked_word *a = left, *b = right;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return strcmp(a->letters, b->letters);
}

void sort_found_words(struct finder *finder)
{
    const struct words *words = finder->words;
    struct found *found = &finder->found;
    struct ranked_word *ranked = allocate(found->count, sizeof *ranked);
    for (size_t i = 0; i < found->count; i++) {
        uint32_t index = found->words[i];
        unsigned points = points_for(word_length(words, index));
        ranked[i] = (struct ranked_word){word_at(words, index), index, points};
    }
    qsort(ranked, found->count, sizeof *ranked, compare_ranks);
    for (size_t i = 0; i < found->count; i++)
        found->words[i] = ranked[i].index;
    free(ranked);
}

void finder_free(struct finder *finder)
{
    free(finder->found.words);
    free(finder->blocks);
    free(finder->path_search);
    free(finder->found.is_found);
    free(finder->trie.nodes);
    free(finder->trie_search);
    word_set_free(&finder->seen);
}
