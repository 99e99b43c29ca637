// Generates whole games: their boards, and their lists of words.
#include "boggle/practice/generate_game.h"

#include "boggle/practice/dice.h"
#include "boggle/practice/generate_list.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/generate_worst.h"
#include "boggle/practice/naive.h"

// Sets the board of game `number`. Returns whether the game is a trap, which adds its own words to
// the list.
static bool generate_board(struct generator *generator, uint32_t number)
{
    if (generate_trap(generator, number))
        return true;
    if (wants_extremes(generator->plan))
        roll_odd_board(generator->rng, &generator->game->board);
    else
        roll_dice(generator->rng, &generator->game->board);
    return false;
}

void generate_game(struct game *game, const struct statement *statement, const struct plan *plan,
                   uint32_t number)
{
    struct plan own = *plan;
    bool is_full_edge_input = plan->kind == KIND_EDGE && plan->scale == SCALE_FULL;
    if (is_full_edge_input && number == 1)
        own.scale = SCALE_HUGE; // so that every such input has a list of full size
    struct generator generator = start_list(game, statement, &own);
    size_t count = choose_count(statement, &own);
    if (plan->kind == KIND_WORST)
        generate_slow_game(&generator, count, number % 2 == 0);
    else if (generate_board(&generator, number)) // a trap needs only enough words to be legal
        fill_list(&generator, statement->word_count.statement_min, &game->board, 1);
    else
        fill_list(&generator, count, &game->board, 1);
    finish_list(&generator);
}

// The statement promises a word on every board. If this board has none, one is written onto it.
static void ensure_a_word_on(struct board *board, const struct words *words, struct rng *rng)
{
    struct naive_search search = {.board = board, .budget = UINT64_MAX};
    for (size_t i = 0; i < words->count && !search.paths; i++)
        naive_search(&search, word_at(words, i));
    if (search.paths || !words->count)
        return;
    size_t cells[LONGEST_GENERATED];
    size_t index = rng_below(rng, words->count);
    random_walk(rng, board, STEP_LEGAL, word_length(words, index), cells);
    for (size_t i = 0; i < word_length(words, index); i++)
        board->tiles[cells[i]] = word_at(words, index)[i];
}

void generate_list_and_boards(struct game *game, const struct statement *statement,
                              const struct plan *plan, struct board *boards)
{
    struct generator generator = start_list(game, statement, plan);
    size_t count = choose_count(statement, plan);
    for (uint32_t i = 0; i < plan->cases; i++) {
        generate_board(&generator, i + 1);
        boards[i] = game->board;
    }
    if (plan->kind == KIND_WORST && plan->scale == SCALE_HUGE)
        generate_largest_trie(&generator, count);
    else if (plan->kind == KIND_WORST)
        generate_slow_list(&generator, count, boards);
    fill_list(&generator, count, boards, plan->cases);
    finish_list(&generator);
    for (size_t i = 0; i < plan->cases; i++)
        ensure_a_word_on(&boards[i], &game->words, plan->rng);
}
