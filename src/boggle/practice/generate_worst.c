// Generates the legal games on which plain solutions are slowest, or need the most memory.
#include "boggle/practice/generate_worst.h"

#include "base/minmax.h"
#include "boggle/practice/generate_list.h"
#include "boggle/practice/generate_word.h"

enum {
    SLOW_LIST_LETTERS = 5, // the fewest that spell enough distinct words for a full list
    TRIES_PER_WORD = 20,   // before generate_slow_game goes on to another shape of word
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
    size_t tail = varies ? longest / 2 - 1 : 2; // the letters among which the two are shuffled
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
void generate_slow_game(struct generator *generator, size_t count, bool has_corners)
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

void generate_slow_list(struct generator *generator, size_t count, struct board *boards)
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

void generate_largest_trie(struct generator *generator, size_t count)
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
