#include "boggle/practice/generate.h"

#include "base/memory.h"
#include "boggle/practice/dice.h"
#include "boggle/practice/generate_word.h"
#include "boggle/practice/naive.h"

enum {
    ROOMY_LIST = 2000, // words, unless the scale is huge
    TRIES_BEFORE_NOISE = 8,
    SLOW_LIST_LETTERS = 5, // the fewest that spell enough distinct words for a full list
};

// Adds the word to the list if the statement allows it there.
static bool offer(struct inventor *inventor)
{
    struct game *game = inventor->game;
    if (inventor->length < game->statement->word.least ||
        inventor->length > game->statement->word.most)
        return false;
    if (!words_add(&game->words, inventor->word, inventor->length))
        return true; // no memory, so stop trying
    bool is_new = word_set_add(&game->seen, &game->words, game->words.count - 1);
    if (is_new || game->statement->may_repeat || failed(game->words.fault))
        return true;
    game->words.count--;
    return false;
}

static void add_cheap_word(struct inventor *inventor)
{
    size_t tries = 0;
    while (!invent_word(inventor, tries > TRIES_BEFORE_NOISE) || !offer(inventor))
        tries++;
}

static size_t choose_count(const struct game *game, const struct plan *plan)
{
    const struct field *bounds = &game->statement->word_count;
    size_t least = bounds->least;
    size_t most[] = {[SCALE_TINY] = least + 2,
                     [SCALE_SMALL] = smaller(bounds->most, least * 12),
                     [SCALE_FULL] = bounds->most,
                     [SCALE_HUGE] = bounds->most};
    if (plan->kind == KIND_WORST)
        return plan->scale == SCALE_TINY ? least : most[plan->scale];
    if (plan->scale == SCALE_HUGE)
        return bounds->most;
    size_t roomy = smaller(most[plan->scale], ROOMY_LIST);
    return plan->kind == KIND_EDGE ? rng_extreme(plan->rng, least, roomy)
                                   : rng_between(plan->rng, least, roomy);
}

static struct inventor start_list(struct game *game, const struct plan *plan)
{
    struct words older = game->earlier_words;
    game->earlier_words = game->words;
    game->words = older;
    game->words.count = 0;
    word_set_clear(&game->seen);

    struct inventor inventor = {.game = game, .plan = plan, .rng = plan->rng, .grid = &game->grid};
    if (plan->kind == KIND_EDGE && plan->scale != SCALE_HUGE && rng_one_in(plan->rng, 5))
        inventor.theme = rng_one_in(plan->rng, 4) ? THEME_BARREN : THEME_RICH;
    return inventor;
}

// A board of one letter, and words that fail only at their end, make a search try every path.
// With `has_corners` the odd letters are on the board, far apart, so counting letters is no help.
static void invent_slow_game(struct inventor *inventor, size_t count, bool has_corners)
{
    struct game *game = inventor->game;
    char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    rng_shuffle(inventor->rng, letters, ALPHABET);
    memset(game->grid.tiles, letters[0], grid_cells(&game->grid));
    if (has_corners) {
        game->grid.tiles[0] = letters[1];
        game->grid.tiles[grid_cells(&game->grid) - 1] = letters[2];
    }
    size_t longest = game->statement->word.most;
    while (game->words.count < count && !failed(game->words.fault)) {
        bool varies = has_corners && !game->statement->may_repeat;
        inventor->length = varies ? rng_between(inventor->rng, longest - 3, longest) : longest;
        size_t tail = varies ? longest / 2 - 1 : 2;
        char *end = inventor->word + inventor->length;
        memset(inventor->word, letters[0], inventor->length);
        end[-1] = letters[has_corners ? 1 : rng_between(inventor->rng, 1, ALPHABET - 1)];
        end[-2] = letters[has_corners ? 2 : rng_below(inventor->rng, ALPHABET)];
        if (has_corners)
            rng_shuffle(inventor->rng, end - tail, tail);
        offer(inventor);
    }
}

static void roll_board(const struct plan *plan, struct grid *grid, bool has_board)
{
    if (plan->kind == KIND_EDGE && plan->scale != SCALE_HUGE)
        roll_odd_board(plan->rng, grid, has_board);
    else
        roll_dice(plan->rng, grid);
}

void invent_game(void *state, const struct plan *plan, uint32_t number)
{
    struct game *game = state;
    struct inventor inventor = start_list(game, plan);
    size_t count = choose_count(game, plan);
    if (plan->kind == KIND_WORST) {
        invent_slow_game(&inventor, count, number % 2 == 0);
        return;
    }
    roll_board(plan, &game->grid, number > 1);
    for (size_t i = 0; i < count; i++)
        add_cheap_word(&inventor);
}

// With so few letters, nearly every path on every board is a prefix of some word.
static void invent_slow_list(struct inventor *inventor, size_t count, struct grid *boards)
{
    struct rng *rng = inventor->rng;
    for (size_t i = 0; i < inventor->plan->cases; i++)
        for (size_t cell = 0; cell < grid_cells(&boards[i]); cell++)
            boards[i].tiles[cell] = (char)('A' + rng_below(rng, SLOW_LIST_LETTERS));
    inventor->length = inventor->game->statement->word.most;
    while (inventor->game->words.count < count && !failed(inventor->game->words.fault)) {
        for (size_t i = 0; i < inventor->length; i++)
            inventor->word[i] = (char)('A' + rng_below(rng, SLOW_LIST_LETTERS));
        offer(inventor);
    }
}

static void ensure_a_word_on(struct grid *board, const struct words *words, struct rng *rng)
{
    struct naive_search search = {.grid = board, .budget = UINT64_MAX};
    for (size_t i = 0; i < words->count && !search.paths; i++)
        naive_search(&search, word_at(words, i));
    if (search.paths || !words->count)
        return;
    size_t cells[LONGEST_INVENTED], index = rng_below(rng, words->count);
    walk(rng, board, GAIT_LEGAL, word_length(words, index), cells);
    for (size_t i = 0; i < word_length(words, index); i++)
        board->tiles[cells[i]] = word_at(words, index)[i];
}

void invent_list_and_boards(struct game *game, const struct plan *plan, struct grid *boards)
{
    struct inventor inventor = start_list(game, plan);
    size_t count = choose_count(game, plan);
    for (size_t i = 0; i < plan->cases; i++) {
        roll_board(plan, &game->grid, i > 0);
        boards[i] = game->grid;
    }
    if (plan->kind == KIND_WORST)
        invent_slow_list(&inventor, count, boards);
    while (game->words.count < count && !failed(game->words.fault)) {
        inventor.grid = &boards[rng_below(plan->rng, plan->cases)];
        add_cheap_word(&inventor);
    }
    for (size_t i = 0; i < plan->cases; i++)
        ensure_a_word_on(&boards[i], &game->words, plan->rng);
}
