// Generates a series of games, each nearly the one before but with another answer. They catch a
// solution that keeps something from one game for the next.
//
// The first game has no letter twice on its board, and a pair of letters, here D and E. Each word
// is on the board, and would not be if the pair were swapped in it. So swapping the pair in the
// board, or in a word, is sure to change the answer, and swapping it again changes it back:
//
//     the change               the board   the words   found
//     a new game               AB/CD       ADB CDA     both
//     the board                AB/CE       ADB CDA     neither
//     the board                AB/CD       ADB CDA     both
//     a word                   AB/CD       ADB CEA     one
//     a word                   AB/CD       ADB CDA     both
//     the board, the order     AB/CE       CDA ADB     neither
//     the board, the order     AB/CD       ADB CDA     both
#include "boggle/practice/generator.h"

#include "base/memory.h"

enum { FIRST_GAME = 3, PERIOD = 25 }; // so games 3 to 9 are a series, and so are 28 to 34
enum { MOST_TRIES = 10000 };          // a board has only so many words that a swap takes away

enum change { NEW_GAME, BOARD, WORD, BOARD_AND_ORDER };

static const enum change changes[] = {
    NEW_GAME, BOARD, BOARD, WORD, WORD, BOARD_AND_ORDER, BOARD_AND_ORDER,
};

void swap_pair(const struct puzzle *game, char *letters, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (letters[i] == game->pair[0] || letters[i] == game->pair[1])
            letters[i] = game->pair[letters[i] == game->pair[0]];
}

// The word's two ends must stay, so that a search from either gets under way before it fails.
static bool is_lost_by_swap(const struct generator *generator)
{
    char swapped[sizeof generator->word + 1] = "";
    size_t last = generator->length - 1;
    memcpy(swapped, generator->word, generator->length);
    swap_pair(generator->game, swapped, generator->length);
    struct bitboard board = bitboard_of(generator->board);
    return swapped[0] == generator->word[0] && swapped[last] == generator->word[last] &&
           !has_word_with_reuse(&board, swapped);
}

// A solution that compares two boards only in part will miss their ends, so the cell that changes
// starts as the last. An even series brings in a new letter, and an odd one swaps two cells.
void start_series(struct generator generator, size_t series, size_t count)
{
    struct puzzle *game = generator.game;
    size_t cells = cell_count(&game->board), cell = cells - 1 - series / 2 % cells;
    char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    rng_shuffle(generator.rng, letters, ALPHABET);
    memcpy(game->board.tiles, letters, cells);
    game->pair[0] = letters[cell];
    game->pair[1] = letters[series % 2 ? (cell + cells / 2) % cells : cells];

    generator.mix = ALL_SCORING;
    for (size_t tries = 0; tries < MOST_TRIES && game->words.count < count; tries++)
        if (generate_word(&generator, false) && is_lost_by_swap(&generator))
            add_if_legal(&generator);
}

static void reverse_list(struct words *words)
{
    struct words reversed = {0};
    for (size_t i = words->count; i-- > 0;)
        words_add(&reversed, word_at(words, i), word_length(words, i));
    words_free(words);
    *words = reversed;
}

bool generate_in_series(struct puzzle *game, const struct plan *plan, uint32_t number)
{
    size_t series = (number - FIRST_GAME) / PERIOD, step = (number - FIRST_GAME) % PERIOD;
    if (number < FIRST_GAME || step >= COUNT_OF(changes))
        return false;

    struct words *words = &game->words;
    if (changes[step] == NEW_GAME) {
        size_t count = larger(choose_count(game, plan), 2); // so that a list can change in part
        start_series(start_list(game, plan), series,
                     smaller(count, game->statement->word_count.statement_max));
        game->is_in_series = words->count >= game->statement->word_count.statement_min;
        return game->is_in_series;
    }
    if (!game->is_in_series)
        return false;

    if (changes[step] == WORD) {
        size_t index = words->count - 1 - series % words->count;
        swap_pair(game, words->letters + words->starts[index], word_length(words, index));
    } else {
        swap_pair(game, game->board.tiles, cell_count(&game->board));
    }
    if (changes[step] == BOARD_AND_ORDER) // the last word of one game is the first of the next
        reverse_list(words);
    return true;
}
