// The steps by which a failing game is made smaller and plainer. Each step takes away a word or a
// letter, or puts a filler letter on a cell, so shrinking always comes to an end.
#include "boggle/practice/simplify.h"

#include "practice/edit.h"

static void keep_fewest_words(struct case_data *game)
{
    size_t fewest = game->statement->word_count.statement_min;
    if (game->words.count > fewest)
        words_remove(&game->words, fewest, game->words.count - fewest);
}

// Solutions may count on distinct words, so a cut that would make a repeat is left undone.
static void cut_unless_repeat(struct words *words, size_t index, size_t first, size_t count)
{
    const char *word = word_at(words, index), *rest = word + first + count;
    for (size_t i = 0; i < words->count; i++)
        if (strncmp(word_at(words, i), word, first) == 0 &&
            strcmp(word_at(words, i) + first, rest) == 0)
            return;
    words_shorten(words, index, first, count);
}

// Any stretch of a word may go, which cuts a loop out of a path as well as trimming its ends. If
// words need 3 letters, ABCDE can lose 2 letters in 4 places, or 1 letter in 5: 9 shortenings.
static size_t count_shortenings(const struct case_data *game, size_t index)
{
    size_t length = word_length(&game->words, index);
    // The longest cut has `first` places, each shorter cut has one more, and a cut of one letter
    // has `length`. The result is the sum of those numbers.
    size_t first = game->statement->word.statement_min + 1;
    return length < first ? 0 : (first + length) * (length - first + 1) / 2;
}

// Applies the shortening numbered `step`. The longest cuts come first, each from the word's end
// back.
static void shorten_word(struct case_data *game, size_t index, size_t step)
{
    size_t places = game->statement->word.statement_min + 1;
    for (; step >= places; places++)
        step -= places;
    size_t count = word_length(&game->words, index) + 1 - places;
    cut_unless_repeat(&game->words, index, places - 1 - step, count);
}

static bool is_in_a_word(const struct words *words, char letter)
{
    return words->count && memchr(words->letters, letter, words->starts[words->count]);
}

// Step 0 puts the filler, a letter that is in no word, on every cell whose own letter is in no
// word. Step N puts the filler on cell N, counted from 1.
static void replace_cells(struct case_data *game, size_t step)
{
    const char *filler = "XZYWVJK";
    while (filler[1] && is_in_a_word(&game->words, *filler))
        filler++;
    for (size_t cell = 0; cell < cell_count(&game->board); cell++)
        if (step == 0 ? !is_in_a_word(&game->words, game->board.tiles[cell]) : step == cell + 1)
            game->board.tiles[cell] = *filler;
}

// The steps come in groups: keep the fewest words, drop some words, shorten each word, and replace
// cells. To pass over a group, the code takes the group's size off `step`.
bool simplify_game(struct case_data *game, size_t step)
{
    if (step-- == 0) {
        keep_fewest_words(game);
        return true;
    }
    if (step < count_cuts(game->words.count)) {
        struct span cut = nth_cut(game->words.count, step);
        words_remove(&game->words, cut.first, cut.count);
        return true;
    }
    step -= count_cuts(game->words.count);
    for (size_t i = 0; i < game->words.count; i++) {
        if (step < count_shortenings(game, i)) {
            shorten_word(game, i, step);
            return true;
        }
        step -= count_shortenings(game, i);
    }
    if (step > cell_count(&game->board))
        return false;
    replace_cells(game, step);
    return true;
}
