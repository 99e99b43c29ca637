#include "boggle/practice/generate_word.h"

#include "base/memory.h"
#include "boggle/practice/dice.h"

enum {
    CHEAP_STEPS = 4000, // a word that takes more is for KIND_WORST
    TOP_POINTS_LENGTH = 8,
};

static void choose_length(struct inventor *inventor)
{
    const struct field *bounds = &inventor->game->statement->word;
    size_t least = bounds->least, most = bounds->most;
    if (inventor->plan->scale == SCALE_TINY)
        most = smaller(most, 6);
    if (inventor->theme == THEME_RICH)
        least = smaller(most, TOP_POINTS_LENGTH);
    if (inventor->plan->kind == KIND_EDGE && rng_one_in(inventor->rng, 3))
        inventor->length = rng_extreme(inventor->rng, least, most);
    else // shorter words are commoner, as in English
        inventor->length = rng_between(inventor->rng, least,
                                       rng_one_in(inventor->rng, 2) ? most : (least + most) / 2);
}

static void spell_walk(struct inventor *inventor, enum gait gait)
{
    size_t cells[LONGEST_INVENTED];
    walk(inventor->rng, inventor->grid, gait, inventor->length, cells);
    for (size_t i = 0; i < inventor->length; i++)
        inventor->word[i] = inventor->grid->tiles[cells[i]];
}

static void spell_path(struct inventor *inventor)
{
    bool reuses = inventor->game->statement->may_reuse && rng_one_in(inventor->rng, 2);
    spell_walk(inventor, reuses ? GAIT_REUSE : GAIT_LEGAL);
}

static void spell_noise(struct inventor *inventor)
{
    for (size_t i = 0; i < inventor->length; i++)
        inventor->word[i] = dice_letter(inventor->rng);
}

// One letter is wrong, most often the first or the last.
static void spell_near_miss(struct inventor *inventor)
{
    struct rng *rng = inventor->rng;
    spell_path(inventor);
    char *letter = &inventor->word[rng_extreme(rng, 0, inventor->length - 1)];
    if (rng_one_in(rng, 2))
        *letter = inventor->grid->tiles[rng_below(rng, grid_cells(inventor->grid))];
    else
        *letter = (char)('A' + rng_below(rng, ALPHABET));
}

// A path through a Q, with a U after it that the board may not have.
static void spell_with_qu(struct inventor *inventor)
{
    spell_path(inventor);
    char *q = memchr(inventor->word, 'Q', inventor->length);
    if (q) {
        memmove(q + 2, q + 1, inventor->length++ - (size_t)(q + 1 - inventor->word));
        q[1] = 'U';
    }
}

static void copy_from(struct inventor *inventor, const struct words *words)
{
    if (!words->count) {
        spell_path(inventor);
        return;
    }
    size_t index = rng_extreme(inventor->rng, 0, words->count - 1);
    inventor->length = word_length(words, index);
    memcpy(inventor->word, word_at(words, index), inventor->length);
}

// A word of the list again: as it is, cut short, made longer, with a new ending or backwards.
static void spell_relative(struct inventor *inventor)
{
    copy_from(inventor, &inventor->game->words);
    char *word = inventor->word;
    size_t twist = rng_below(inventor->rng, 5);
    if (twist == 1 || twist == 3)
        inventor->length--;
    if (twist == 2 || twist == 3)
        word[inventor->length++] =
            inventor->grid->tiles[rng_below(inventor->rng, grid_cells(inventor->grid))];
    for (size_t i = 0; twist == 4 && i < inventor->length / 2; i++) {
        char swapped = word[i];
        word[i] = word[inventor->length - 1 - i];
        word[inventor->length - 1 - i] = swapped;
    }
}

static void spell_random(struct inventor *inventor)
{
    size_t choice = rng_below(inventor->rng, 10);
    if (choice < 3)
        spell_path(inventor);
    else if (choice < 6)
        spell_near_miss(inventor);
    else
        spell_noise(inventor);
}

static void spell_edge(struct inventor *inventor)
{
    size_t choice = rng_below(inventor->rng, 8);
    if (choice < 2)
        spell_path(inventor);
    else if (choice < 4)
        spell_walk(inventor, (enum gait)rng_between(inventor->rng, GAIT_REUSE, GAITS - 1));
    else if (choice == 4)
        spell_near_miss(inventor);
    else if (choice == 5)
        spell_with_qu(inventor);
    else if (choice == 6)
        spell_relative(inventor);
    else
        copy_from(inventor, &inventor->game->earlier_words);
}

// Counts the steps of an unpruned search without taking them. It lets a word reuse cells and stay
// put, so that a wrong solution is not slow as well.
static bool is_cheap(const struct inventor *inventor)
{
    enum { BORDERED = 7 }; // room for a 5x5 board inside a border
    const struct grid *grid = inventor->grid;
    size_t walks[2][BORDERED][BORDERED] = {{{0}}}; // that end on each cell, at even and odd letters
    size_t steps = 0, latest = 1;
    for (size_t at = 0; at < inventor->length && latest && steps < CHEAP_STEPS; at++) {
        const char *tile = grid->tiles;
        latest = 0;
        for (size_t row = 1; row <= grid->rows; row++) {
            for (size_t column = 1; column <= grid->columns; column++) {
                bool matches = *tile++ == inventor->word[at];
                size_t count = matches && at == 0;
                for (size_t near = 0; matches && near < 9; near++)
                    count += walks[!(at % 2)][row - 1 + near / 3][column - 1 + near % 3];
                walks[at % 2][row][column] = count;
                latest += count;
            }
        }
        steps += latest;
    }
    return steps < CHEAP_STEPS;
}

bool invent_word(struct inventor *inventor, bool only_noise)
{
    choose_length(inventor);
    if (only_noise || inventor->theme == THEME_BARREN)
        spell_noise(inventor);
    else if (inventor->theme == THEME_RICH)
        spell_path(inventor);
    else if (inventor->plan->kind == KIND_EDGE)
        spell_edge(inventor);
    else
        spell_random(inventor);
    return is_cheap(inventor);
}
