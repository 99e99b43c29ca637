// Starts a generated list of words, and fills it within the statement's rules.
#include "boggle/practice/generator.h"

#include "base/memory.h"

enum {
    LONG_LIST = 2000, // words, unless the scale is huge
    TRIES_BEFORE_NOISE = 8,
};

bool add_if_legal(struct generator *generator)
{
    struct puzzle *game = generator->game;
    if (generator->length < game->statement->word.statement_min ||
        generator->length > game->statement->word.statement_max)
        return false;
    words_add(&game->words, generator->word, generator->length);
    bool is_new = word_set_add(&game->seen, &game->words, game->words.count - 1);
    if (is_new || game->statement->repeats == REPEATS_ALLOWED)
        return true;
    game->words.count--;
    return false;
}

void add_cheap_word(struct generator *generator)
{
    size_t tries = 0;
    while (!generate_word(generator, tries > TRIES_BEFORE_NOISE) ||
           memchr(generator->word, generator->unused_letter, generator->length) ||
           !add_if_legal(generator))
        tries++;
}

size_t choose_count(const struct puzzle *game, const struct plan *plan)
{
    const struct field *bounds = &game->statement->word_count;
    size_t least = bounds->statement_min;
    size_t most[] = {[SCALE_TINY] = smaller(bounds->statement_max, least + 2),
                     [SCALE_SMALL] = smaller(bounds->statement_max, least * 12),
                     [SCALE_FULL] = bounds->statement_max,
                     [SCALE_HUGE] = bounds->statement_max};
    if (plan->kind == KIND_WORST)
        return plan->scale == SCALE_TINY ? least : most[plan->scale];
    if (plan->scale == SCALE_HUGE)
        return bounds->statement_max;
    size_t cheap_most = smaller(most[plan->scale], larger(least, LONG_LIST));
    return plan->kind == KIND_EDGE ? rng_extreme(plan->rng, least, cheap_most)
                                   : rng_between(plan->rng, least, cheap_most);
}

struct generator start_list(struct puzzle *game, const struct plan *plan)
{
    game->words.count = 0;
    word_set_clear(&game->seen);

    struct generator generator = {
        .game = game, .plan = plan, .rng = plan->rng, .board = &game->board};
    if (wants_traps(plan) && rng_one_in(plan->rng, 5))
        generator.mix = rng_one_in(plan->rng, 4) ? NONE_SCORING : ALL_SCORING;
    return generator;
}
