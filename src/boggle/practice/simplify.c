// The steps by which a failing game is made smaller and plainer. Each step takes away a word or a
// letter, or puts a filler letter on a cell, so shrinking always comes to an end.
#include "boggle/practice/simplify.h"

#include "practice/edit.h"

static void keep_first_words(struct words *words, size_t count)
{
    if (words->count > count)
        words_remove(words, count, words->count - count);
}

// Solutions may count on distinct words, so a cut that would make a repeat is left undone.
static void cut_unless_repeat(struct words *words, size_t index, size_t first, size_t count)
{
    const char *word = word_at(words, index);
    const char *rest = word + first + count;
    for (size_t i = 0; i < words->count; i++)
        if (strncmp(word_at(words, i), word, first) == 0 &&
            strcmp(word_at(words, i) + first, rest) == 0)
            return;
    words_shorten(words, index, first, count);
}

// Any stretch of a word may go, which cuts a loop out of a path as well as trimming its ends. If
// words need 3 letters, ABCDE can lose 2 letters in 4 places, or 1 letter in 5: 9 shortenings.
static size_t count_shortenings(size_t length, size_t shortest)
{
    // The longest cut has `first` places, each shorter cut has one more, and a cut of one letter
    // has `length`. The result is the sum of those numbers.
    size_t first = shortest + 1;
    return length < first ? 0 : (first + length) * (length - first + 1) / 2;
}

// Applies the shortening numbered `step`. The longest cuts come first, each
// from the word's end back.
static void shorten_word(struct words *words, size_t index, size_t shortest, size_t step)
{
    size_t places = shortest + 1;
    for (; step >= places; places++)
        step -= places;
    size_t count = word_length(words, index) + 1 - places;
    cut_unless_repeat(words, index, places - 1 - step, count);
}

static bool is_in_a_word(const struct words *words, char letter)
{
    return words->count && memchr(words->letters, letter, words->starts[words->count]);
}

// A letter that is in no word, if there is one among the rarest.
static char filler_for(const struct words *words)
{
    const char *filler = "XZYWVJK";
    while (filler[1] && is_in_a_word(words, *filler))
        filler++;
    return *filler;
}

static void fill_unused_cells(struct game *game)
{
    char filler = filler_for(&game->words);
    for (size_t cell = 0; cell < cell_count(&game->board); cell++)
        if (!is_in_a_word(&game->words, game->board.tiles[cell]))
            game->board.tiles[cell] = filler;
}

// The steps come in groups: keep the fewest words, drop some words, shorten each word, fill all the
// cells that no word needs, and fill each cell. To pass over a group, the code takes the group's
// size off `step`.
bool simplify_game(struct game *game, const struct statement *statement, size_t step)
{
    struct words *words = &game->words;
    if (step == 0) {
        keep_first_words(words, statement->word_count.statement_min);
        return true;
    }
    step--;

    if (step < count_cuts(words->count)) {
        struct span cut = nth_cut(words->count, step);
        words_remove(words, cut.first, cut.count);
        return true;
    }
    step -= count_cuts(words->count);

    size_t shortest = statement->word.statement_min;
    for (size_t i = 0; i < words->count; i++) {
        size_t shortenings = count_shortenings(word_length(words, i), shortest);
        if (step < shortenings) {
            shorten_word(words, i, shortest, step);
            return true;
        }
        step -= shortenings;
    }

    if (step == 0) {
        fill_unused_cells(game);
        return true;
    }
    step--;

    if (step >= cell_count(&game->board))
        return false;
    game->board.tiles[step] = filler_for(words);
    return true;
}
