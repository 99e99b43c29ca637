#include "boggle/wordlist/finder.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

// Rough costs, in steps of a harvest. They decide only which search runs, never what it finds.
enum {
    BLOCK_COST = 4,  // of filtering a block of words
    SEARCH_COST = 2, // of a word that gets through, for each copy that a letter has on the grid
    BUILD_COST = 20, // of the trie, for each word
    HARVEST_ALLOWANCE = 32, // for each word; past it, word by word is the quicker way
};

enum { BLOCK = 64, BLOCKS_BETWEEN_REPORTS = 64 };

// For each letter, a bit for each word of a block that has it. A few ORs then rule out, 64 at a
// time, the words that need a letter which the grid lacks.
struct letter_block {
    uint64_t words_with[ALPHABET];
};

struct missing_letters {
    size_t kinds[ALPHABET], count;
};

static struct missing_letters letters_missing_from(const struct grid *grid)
{
    size_t copies[ALPHABET];
    grid_count_letters(grid, copies);
    struct missing_letters missing = {.count = 0};
    for (size_t kind = 0; kind < ALPHABET; kind++)
        if (!copies[kind])
            missing.kinds[missing.count++] = kind;
    return missing;
}

static bool prepare(struct lexicon *lexicon)
{
    const struct words *words = lexicon->words;
    lexicon->found.words = allocate(words->fault, words->count + 1, sizeof *lexicon->found.words);
    lexicon->blocks = allocate(words->fault, words->count / BLOCK + 1, sizeof *lexicon->blocks);
    lexicon->tracer = tracer_new(CELL_LIMIT, words->fault);
    if (!lexicon->found.words || !lexicon->blocks || !lexicon->tracer)
        return false;
    for (size_t first = 0; first < words->count; first += BLOCK) {
        struct letter_block block = {{0}};
        for (size_t i = first; i < smaller(first + BLOCK, words->count); i++)
            for (const char *letter = word_at(words, i); *letter; letter++)
                block.words_with[tile_kind(*letter)] |= UINT64_C(1) << i % BLOCK;
        lexicon->blocks[first / BLOCK] = block;
    }
    return true;
}

// A bit for each word of the block from `first` on that has no missing letter.
static uint64_t filter(const struct lexicon *lexicon, size_t first,
                       const struct missing_letters *missing)
{
    uint64_t passed = UINT64_MAX >> (BLOCK - smaller(BLOCK, lexicon->words->count - first));
    for (size_t i = 0; i < missing->count; i++)
        passed &= ~lexicon->blocks[first / BLOCK].words_with[missing->kinds[i]];
    return passed;
}

static bool is_judge_board(const struct grid *grid)
{
    return grid->rows == SEARCH_SIDE && grid->columns == SEARCH_SIDE &&
           !memchr(grid->tiles, QU_TILE, SEARCH_CELLS);
}

// A `board` is the grid in its faster form, if it has one.
static enum trace look_for(struct lexicon *lexicon, const struct board *board, uint32_t index)
{
    const char *word = word_at(lexicon->words, index);
    struct path path;
    if (!board)
        return trace_word(lexicon->tracer, word, false, &path);
    bool found = can_spell(board, word, word_length(lexicon->words, index), &lexicon->memo);
    return found ? TRACE_FOUND : TRACE_ABSENT;
}

static void record(struct lexicon *lexicon, uint32_t index)
{
    if (word_set_add(&lexicon->seen, lexicon->words, index)) {
        lexicon->found.words[lexicon->found.count++] = index;
        lexicon->found.score += points_for(word_length(lexicon->words, index));
    }
}

static bool search_word_by_word(struct lexicon *lexicon, const struct grid *grid)
{
    struct board small;
    const struct board *board = NULL;
    if (is_judge_board(grid)) {
        small = board_of(grid);
        board = &small;
    } else {
        tracer_use(lexicon->tracer, grid);
    }
    struct missing_letters missing = letters_missing_from(grid);
    size_t search_cost = SEARCH_COST * grid_cells(grid) / (ALPHABET - missing.count);
    lexicon->found = (struct found){.words = lexicon->found.words};
    word_set_clear(&lexicon->seen);

    for (size_t first = 0; first < lexicon->words->count; first += BLOCK) {
        for (uint64_t left = filter(lexicon, first, &missing); left; left &= left - 1) {
            uint32_t index = (uint32_t)first + lowest_bit(left);
            enum trace result = look_for(lexicon, board, index);
            if (result == TRACE_GAVE_UP)
                return false;
            if (result == TRACE_FOUND)
                record(lexicon, index);
            lexicon->work += search_cost;
        }
        lexicon->work += BLOCK_COST;
        if (lexicon->on_progress && first / BLOCK % BLOCKS_BETWEEN_REPORTS == 0)
            lexicon->on_progress(lexicon->listener, first);
    }
    return !failed(lexicon->words->fault);
}

bool lexicon_search(struct lexicon *lexicon, const struct grid *grid)
{
    uint64_t count = lexicon->words->count;
    if (failed(lexicon->words->fault) || (!lexicon->tracer && !prepare(lexicon)))
        return false;
    if (grid_cells(grid) <= HARVEST_CELLS && lexicon->work > count * BUILD_COST) {
        if (!lexicon->harvester)
            lexicon->harvester = harvester_new(lexicon->words);
        if (!lexicon->harvester)
            return false;
        if (harvest(lexicon->harvester, grid, (count + 1) * HARVEST_ALLOWANCE, &lexicon->found))
            return true;
    }
    return search_word_by_word(lexicon, grid);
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

void lexicon_sort(struct lexicon *lexicon)
{
    const struct words *words = lexicon->words;
    struct found *found = &lexicon->found;
    struct ranked_word *ranked = allocate(words->fault, found->count, sizeof *ranked);
    if (!ranked)
        return;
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

void lexicon_free(struct lexicon *lexicon)
{
    free(lexicon->found.words);
    free(lexicon->blocks);
    free(lexicon->tracer);
    harvester_free(lexicon->harvester);
    word_set_free(&lexicon->seen);
}
