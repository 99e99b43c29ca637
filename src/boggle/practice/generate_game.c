// Generates whole games: their boards, and their lists of words.
#include "boggle/practice/generate_game.h"

#include "base/minmax.h"
#include "boggle/practice/dice.h"
#include "boggle/practice/generate_list.h"
#include "boggle/practice/generate_traps.h"
#include "boggle/practice/generate_word.h"
#include "boggle/practice/naive.h"

enum {
    SLOW_LIST_LETTERS = 5, // the fewest that spell enough distinct words for a full list
    TRIES_PER_WORD = 20,
};

// Spells a word of the greatest length. It repeats letters[0], except that its last `count` letters
// are random.
static void spell_odd_ending(struct generator *generator, const char *letters, size_t count)
{
    size_t length = generator->statement->word.statement_max;
    generator->length = length;
    memset(generator->word, letters[0], length);
    for (size_t i = 0; i < smaller(count, length); i++) {
        size_t first_choice = i == 0 ? 1 : 0; // the very last letter is never letters[0]
        size_t choice = rng_between(generator->rng, first_choice, ALPHABET - 1);
        generator->word[length - 1 - i] = letters[choice];
    }
}

// Spells a word that repeats letters[0], and has letters[1] and letters[2] near its end. Where a
// list's words must be distinct, the length and the places of those two letters vary.
static void spell_corners(struct generator *generator, const char *letters)
{
    const struct statement *statement = generator->statement;
    size_t longest = statement->word.statement_max;
    bool varies = statement->repeats != REPEATS_ALLOWED && longest >= 6;
    size_t length = varies ? longest - rng_below(generator->rng, 4) : longest;
    generator->length = length;
    size_t tail = varies ? longest / 2 - 1 : 2;
    memset(generator->word, letters[0], length);
    memcpy(generator->word + length - 2, letters + 1, 2);
    rng_shuffle(generator->rng, generator->word + length - tail, tail);
}

// A board of one letter, and words that fail only at their end, make a search try every path.
// With `has_corners` the odd letters are on the board, far apart, so counting letters is no help:
//
//     A A A A    AAAAAAKZ        B A A A    AAAAAABC
//     A A A A    DRAAAAAA        A A A A    BACAAAAA    Every other word is backwards, for
//     A A A A    AAAAAAAP        A A A A    AAAAACAB    searches that start from the end.
//     A A A A                    A A A C
static void generate_slow_game(struct generator *generator, size_t count, bool has_corners)
{
    struct game *game = generator->game;
    char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    rng_shuffle(generator->rng, letters, ALPHABET);
    memset(game->board.tiles, letters[0], cell_count(&game->board));
    if (has_corners) {
        game->board.tiles[0] = letters[1];
        game->board.tiles[cell_count(&game->board) - 1] = letters[2];
    }
    size_t first_shape = has_corners ? 0 : 1;
    for (size_t tries = 0; game->words.count < count; tries++) {
        // Each shape of word runs out in time: the corners, two odd letters, three, and so on.
        size_t shape = first_shape + tries / (TRIES_PER_WORD * count);
        if (shape == 0)
            spell_corners(generator, letters);
        else
            spell_odd_ending(generator, letters, shape + 1);
        if (game->words.count % 2)
            reverse_word(generator);
        add_if_legal(generator);
    }
}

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
    else if (generate_board(&generator, number))
        fill_list(&generator, statement->word_count.statement_min, &game->board, 1);
    else
        fill_list(&generator, count, &game->board, 1);
    finish_list(&generator);
}

// Makes boards and words of only five letters, so that nearly every path on every board is a prefix
// of some word.
static void generate_slow_list(struct generator *generator, size_t count, struct board *boards)
{
    struct rng *rng = generator->rng;
    for (size_t i = 0; i < generator->plan->cases; i++)
        for (size_t cell = 0; cell < cell_count(&boards[i]); cell++)
            boards[i].tiles[cell] = (char)('A' + rng_below(rng, SLOW_LIST_LETTERS));
    generator->length = generator->statement->word.statement_max;
    while (generator->game->words.count < count) {
        for (size_t i = 0; i < generator->length; i++)
            generator->word[i] = (char)('A' + rng_below(rng, SLOW_LIST_LETTERS));
        add_if_legal(generator);
    }
}

// Each word starts with its own number, written in base 26 from the lowest digit. So the words
// share as few prefixes as they can, and a full list has 1,518,273 different ones.
static void generate_largest_trie(struct generator *generator, size_t count)
{
    enum { NUMBER_LETTERS = 4 };
    generator->length = generator->statement->word.statement_max;
    for (size_t number = 0; number < count; number++) {
        size_t rest = number;
        for (size_t i = 0; i < generator->length; i++) {
            size_t letter =
                i < NUMBER_LETTERS ? rest % ALPHABET : rng_below(generator->rng, ALPHABET);
            generator->word[i] = (char)('A' + letter);
            rest /= ALPHABET;
        }
        add_if_legal(generator);
    }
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
