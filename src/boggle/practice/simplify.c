// Every step takes away a word or a letter, or blanks a cell, so shrinking always comes to an end.
// Each helper makes change number *step, or takes the number that it has off *step.
#include "boggle/practice/simplify.h"

#include "base/memory.h"
#include "boggle/game.h"
#include "practice/edit.h"

static bool keep_fewest_words(struct game *game, size_t *step)
{
    size_t fewest = game->statement->word_count.statement_min;
    if ((*step)-- > 0)
        return false;
    if (game->words.count > fewest)
        words_remove(&game->words, fewest, game->words.count - fewest);
    return true;
}

static bool drop_words(struct game *game, size_t *step)
{
    struct span cut;
    if (!nth_cut(game->words.count, step, &cut))
        return false;
    words_remove(&game->words, cut.first, cut.count);
    return true;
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

// Any stretch may go, longest first: that cuts a loop out of a path as well as trimming its ends.
static bool shorten_word(struct game *game, size_t index, size_t *step)
{
    size_t length = word_length(&game->words, index),
           shortest = game->statement->word.statement_min;
    for (size_t count = length - smaller(length, shortest); count > 0; count--) {
        size_t places = length - count + 1;
        if (*step < places) {
            cut_unless_repeat(&game->words, index, places - 1 - *step, count);
            return true;
        }
        *step -= places;
    }
    return false;
}

static bool is_in_a_word(const struct words *words, char letter)
{
    return words->count && memchr(words->letters, letter, words->starts[words->count]);
}

// Blanks every cell that no word could use, and after that any one cell.
static bool blank_cells(struct game *game, size_t *step)
{
    const char *blank = "XZYWVJK";
    while (blank[1] && is_in_a_word(&game->words, *blank))
        blank++;
    size_t cells = cell_count(&game->board);
    if (*step > cells) {
        *step -= cells + 1;
        return false;
    }
    for (size_t cell = 0; cell < cells; cell++)
        if (*step == 0 ? !is_in_a_word(&game->words, game->board.tiles[cell]) : *step == cell + 1)
            game->board.tiles[cell] = *blank;
    return true;
}

bool simplify_game(void *state, size_t step)
{
    struct game *game = state;
    if (keep_fewest_words(game, &step) || drop_words(game, &step))
        return true;
    for (size_t i = 0; i < game->words.count; i++)
        if (shorten_word(game, i, &step))
            return true;
    return blank_cells(game, &step);
}
