// Chooses between the two ways to find a whole list on a board: word by word, or through a trie.
#include "boggle/wordlist/finder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "boggle/solve/path.h"
#include "boggle/solve/prefilter.h"
#include "boggle/solve/search.h"
#include "boggle/wordlist/big_board.h"
#include "boggle/wordlist/trie_search.h"

// Rough costs, in steps of the trie search. They decide which search runs, never what it finds.
enum {
    BLOCK_COST = 4, // filling the shortlist, for each block of words
    DFS_COST = 12,  // the DFS for one word that the prefilter has let pass
    PATH_COST = 4,  // the path search for one word, for each row of the board
    // A trie search that takes more than this for each word is slower than going word by word.
    STEPS_PER_WORD = 32,
};

// The steps that a search may take on one board before it gives up; a few seconds of work.
enum {
    PATH_BUDGET = 1 << 25,
    TRIE_BUDGET = 36 << 20, // on top of STEPS_PER_WORD
};

// A board of up to 16 cells has only 12 million paths, and so needs no budget.
uint64_t path_budget(const struct board *board)
{
    return cell_count(board) <= SEARCH_CELLS ? NO_BUDGET : PATH_BUDGET;
}

static void prepare(struct finder *finder)
{
    const struct words *words = finder->words;
    finder->found.words = allocate(words->count + 1, sizeof *finder->found.words);
    finder->found.is_found = allocate(words->count, sizeof *finder->found.is_found);
}

// Whether the board is 4x4 with no Qu tile, so that the DFS of search.c can take it.
static bool is_judge_board(const struct board *board)
{
    return board->rows == SEARCH_SIDE && board->columns == SEARCH_SIDE &&
           !memchr(board->tiles, QU_TILE, SEARCH_CELLS);
}

static void add_if_new(struct finder *finder, size_t index)
{
    if (word_set_add(&finder->seen, finder->words, index)) {
        finder->found.words[finder->found.count++] = (uint32_t)index;
        finder->found.score += points_for(word_length(finder->words, index));
    }
}

static void search_judge_board(struct finder *finder, const struct board *board)
{
    const struct shortlist *shortlist = &finder->shortlist;
    struct bitboard bitboard = bitboard_of(board);
    struct candidates candidates = candidates_of(&bitboard, finder->words);
    candidates.starts = shortlist->starts;
    candidates.count = shortlist->count;
    for (size_t i; next_candidate(&candidates, &i);) {
        finder->work += DFS_COST;
        if (has_word(&bitboard, word_at(finder->words, shortlist->indexes[i])))
            add_if_new(finder, shortlist->indexes[i]);
    }
}

// Returns false if the search gave up.
static bool search_any_board(struct finder *finder, const struct board *board)
{
    const struct shortlist *shortlist = &finder->shortlist;
    if (!finder->path_search)
        finder->path_search = path_search_new(CELL_LIMIT);
    path_search_use(finder->path_search, board, path_budget(board));
    for (size_t i = 0; i < shortlist->count; i++) {
        struct path path;
        const char *word = word_at(finder->words, shortlist->indexes[i]);
        enum path_result result = find_path(finder->path_search, word, false, &path);
        if (result == PATH_GAVE_UP)
            return false;
        if (result == PATH_FOUND)
            add_if_new(finder, shortlist->indexes[i]);
    }
    return true;
}

// Lists the words that the board may have, and adds what that costs to the work. The cost of a path
// search is added in advance, since on one large board it can pass the cost of the trie.
static void make_shortlist(struct finder *finder, const struct board *board)
{
    shortlist_fill(&finder->shortlist, finder->words, board);
    finder->work += finder->words->count / BLOCK_WORDS * BLOCK_COST;
    if (!is_judge_board(board))
        finder->work += (uint64_t)finder->shortlist.count * board->rows * PATH_COST;
}

// Searches for each word of the shortlist. Both this and search_through_trie return false if they
// gave up.
static bool search_word_by_word(struct finder *finder, const struct board *board)
{
    clear_found(&finder->found);
    word_set_clear(&finder->seen);
    if (!is_judge_board(board))
        return search_any_board(finder, board);
    search_judge_board(finder, board);
    return true;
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

// Building the trie takes about a step of the trie search for each letter of the list.
static bool is_trie_quicker(const struct finder *finder)
{
    const struct words *words = finder->words;
    return words->count > 0 && finder->work > words->starts[words->count];
}

// Tries the search that should be quicker, and then the other. The finder gives up only when both
// searches have used their whole budgets. So earlier boards can change the time taken, but never
// the result.
bool find_words(struct finder *finder, const struct board *board)
{
    uint64_t few_steps = (uint64_t)finder->words->count * STEPS_PER_WORD;
    if (!finder->found.words)
        prepare(finder);
    bool has_shortlist = !is_trie_quicker(finder);
    if (has_shortlist)
        make_shortlist(finder, board);
    if (is_trie_quicker(finder) && search_through_trie(finder, board, few_steps))
        return true;
    if (!has_shortlist)
        make_shortlist(finder, board);
    if (search_word_by_word(finder, board))
        return true;
    return search_through_trie(finder, board, few_steps + TRIE_BUDGET);
}

struct ranked_word {
    const char *letters;
    uint32_t index;
    unsigned points;
};

static int compare_ranks(const void *left, const void *right)
{
    const struct ranked_word *a = left;
    const struct ranked_word *b = right;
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
        ranked[i] = (struct ranked_word){
            .letters = word_at(words, index), .index = index, .points = points};
    }
    qsort(ranked, found->count, sizeof *ranked, compare_ranks);
    for (size_t i = 0; i < found->count; i++)
        found->words[i] = ranked[i].index;
    free(ranked);
}

void finder_free(struct finder *finder)
{
    free(finder->found.words);
    free(finder->path_search);
    free(finder->found.is_found);
    free(finder->trie.nodes);
    free(finder->trie_search);
    word_set_free(&finder->seen);
    shortlist_free(&finder->shortlist);
}
