// Starts a generated list of words, and fills it within the statement's rules.
#include "boggle/practice/generate_list.h"

#include "base/minmax.h"
#include "boggle/practice/generate_word.h"

enum {
    LONG_LIST = 2000, // the most words in a list, unless the scale is huge
    TRIES_BEFORE_NOISE = 8,
};

bool add_if_legal(struct generator *generator)
{
    const struct statement *statement = generator->statement;
    struct words *words = &generator->game->words;
    bool has_legal_length = generator->length >= statement->word.statement_min &&
                            generator->length <= statement->word.statement_max;
    bool is_list_full = words->count == statement->word_count.statement_max;
    if (!has_legal_length || is_list_full)
        return false;
    words_add(words, generator->word, generator->length);
    bool is_new = word_set_add(&generator->seen, words, words->count - 1);
    if (is_new || statement->repeats == REPEATS_ALLOWED)
        return true;
    words->count--;
    return false;
}

// In a list of full size every word scores, which gives the highest score that there can be. If
// that list is very long, only its first and last words must, to catch an array
// that is one too short.
void fill_list(struct generator *generator, size_t count, const struct board *boards,
               size_t board_count)
{
    const struct words *words = &generator->game->words;
    while (words->count < count) {
        bool is_first_or_last = words->count == 0 || words->count + 1 == count;
        if (generator->plan->scale == SCALE_HUGE)
            generator->must_score = count <= LONG_LIST || is_first_or_last;
        generator->board = &boards[rng_below(generator->rng, board_count)];
        size_t tries = 0;
        while (!generate_word(generator, tries > TRIES_BEFORE_NOISE) || !add_if_legal(generator))
            tries++;
    }
}

// A worst list is as long as its scale allows. A random or edge list has any length up to that, and
// an edge list is often the shortest or the longest.
size_t choose_count(const struct statement *statement, const struct plan *plan)
{
    const struct field *bounds = &statement->word_count;
    size_t least = bounds->statement_min;
    size_t most[] = {[SCALE_TINY] = smaller(bounds->statement_max, least + 2),
                     [SCALE_SMALL] = smaller(bounds->statement_max, least * 12),
                     [SCALE_FULL] = bounds->statement_max,
                     [SCALE_HUGE] = bounds->statement_max};
    if (plan->kind == KIND_FIXED) // a trap brings its own words
        return least;
    if (plan->kind == KIND_WORST)
        return plan->scale == SCALE_TINY ? least : most[plan->scale];
    if (plan->scale == SCALE_HUGE)
        return bounds->statement_max;
    size_t cheap_most = smaller(most[plan->scale], larger(least, LONG_LIST));
    return plan->kind == KIND_EDGE ? rng_extreme(plan->rng, least, cheap_most)
                                   : rng_between(plan->rng, least, cheap_most);
}

struct generator start_list(struct game *game, const struct statement *statement,
                            const struct plan *plan)
{
    game->words.count = 0;
    bool must_score = wants_extremes(plan) && rng_one_in(plan->rng, 6); // for the highest scores
    return (struct generator){.game = game,
                              .statement = statement,
                              .plan = plan,
                              .rng = plan->rng,
                              .must_score = must_score};
}

void finish_list(struct generator *generator)
{
    word_set_free(&generator->seen);
}
