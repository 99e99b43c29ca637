// Generates one word for a board, aimed at the ways in which solutions go wrong.
#include "boggle/practice/generate_word.h"

#include <assert.h>

#include "base/bits.h"
#include "base/minmax.h"
#include "boggle/practice/dice.h"
#include "boggle/solve/bitboard.h"

enum {
    CHEAP_STEPS = 4000, // a word that takes more steps than this belongs to KIND_WORST
    TOP_POINTS_LENGTH = 8,
};

void reverse_word(struct generator *generator)
{
    char *word = generator->word;
    for (size_t i = 0; i < generator->length / 2; i++) {
        char swapped = word[i];
        word[i] = word[generator->length - 1 - i];
        word[generator->length - 1 - i] = swapped;
    }
}

// Words of TOP_POINTS_LENGTH letters or more get the most points.
static void choose_length(struct generator *generator)
{
    const struct field *bounds = &generator->statement->word;
    size_t least = bounds->statement_min;
    size_t most = bounds->statement_max;
    assert(most <= LONGEST_GENERATED);
    if (generator->plan->scale == SCALE_TINY)
        most = smaller(most, 6);
    if (generator->must_score)
        least = smaller(most, TOP_POINTS_LENGTH);
    if (generator->plan->kind == KIND_EDGE && rng_one_in(generator->rng, 3)) {
        generator->length = rng_extreme(generator->rng, least, most);
        return;
    }
    if (!rng_one_in(generator->rng, 2)) // shorter words are commoner, as in English
        most = (least + most) / 2;
    generator->length = rng_between(generator->rng, least, most);
}

static void spell_walk(struct generator *generator, enum step_rule step_rule)
{
    size_t cells[LONGEST_GENERATED];
    random_walk(generator->rng, generator->board, step_rule, generator->length, cells);
    for (size_t i = 0; i < generator->length; i++)
        generator->word[i] = generator->board->tiles[cells[i]];
}

static void spell_path(struct generator *generator)
{
    bool reuses = generator->statement->may_reuse && rng_one_in(generator->rng, 2);
    spell_walk(generator, reuses ? STEP_REUSE : STEP_LEGAL);
}

// Spells random letters, which are seldom on the board.
static void spell_noise(struct generator *generator)
{
    for (size_t i = 0; i < generator->length; i++)
        generator->word[i] = dice_letter(generator->rng);
}

// Spells a path with one letter changed, most often the first or the last.
static void spell_near_miss(struct generator *generator)
{
    struct rng *rng = generator->rng;
    spell_path(generator);
    char *letter = &generator->word[rng_extreme(rng, 0, generator->length - 1)];
    if (rng_one_in(rng, 2))
        *letter = generator->board->tiles[rng_below(rng, cell_count(generator->board))];
    else
        *letter = (char)('A' + rng_below(rng, ALPHABET));
}

// Spells a path, and adds a U after its first Q, whether or not the board has a U there.
static void spell_with_qu(struct generator *generator)
{
    spell_path(generator);
    char *q = memchr(generator->word, 'Q', generator->length);
    if (q) {
        size_t letters_after = generator->length - (size_t)(q + 1 - generator->word);
        memmove(q + 2, q + 1, letters_after);
        q[1] = 'U';
        generator->length++;
    }
}

// Three words in ten are on the board, three are near misses, and four are noise.
static void spell_random(struct generator *generator)
{
    size_t choice = rng_below(generator->rng, 10);
    if (choice < 3)
        spell_path(generator);
    else if (choice < 6)
        spell_near_miss(generator);
    else
        spell_noise(generator);
}

// A third of the words are on the board, and a third need an illegal step. The rest are near
// misses, or have a U after their Q.
static void spell_edge(struct generator *generator)
{
    size_t choice = rng_below(generator->rng, 6);
    if (choice < 2)
        spell_path(generator);
    else if (choice < 4)
        spell_walk(generator,
                   (enum step_rule)rng_between(generator->rng, STEP_REUSE, STEP_RULES - 1));
    else if (choice == 4)
        spell_near_miss(generator);
    else
        spell_with_qu(generator);
}

// Whether a search with no pruning takes few steps. Such a search takes one step for each walk that
// spells a prefix of the word. A walk may reuse cells and stay put, as a wrong solution's might. So
// the number of walks that end on a cell is the sum of the walks, one letter shorter, that end on
// that cell or beside it. For AAB:
//
//     the board     A        AA       AAB
//       A A         1 1      2 2      . .      2 + 4 + 4 = 10 steps
//       B X         . .      . .      4 .
static bool is_cheap(const struct generator *generator)
{
    struct bitboard board = bitboard_of(generator->board);
    size_t walks[2][32]; // how many walks end on each cell, at even and at odd letters
    size_t steps = 0;
    cell_set before = 0; // the cells on which the walks so far end
    for (size_t at = 0; at < generator->length && steps < CHEAP_STEPS; at++) {
        cell_set cells = cells_with(&board, generator->word[at]);
        if (at > 0)
            cells &= before | neighbours(before, board.side);
        for (cell_set left = cells; left; left &= left - 1) {
            cell_set cell = left & -left; // the set of just its lowest cell
            size_t count = at == 0 ? 1 : 0;
            cell_set near = cell | neighbours(cell, board.side);
            for (cell_set from = before & near; from; from &= from - 1)
                count += walks[(at - 1) % 2][lowest_bit(from)];
            walks[at % 2][lowest_bit(cell)] = count;
            steps += count;
        }
        before = cells;
    }
    return steps < CHEAP_STEPS;
}

bool generate_word(struct generator *generator, bool only_noise)
{
    choose_length(generator);
    if (only_noise)
        spell_noise(generator);
    else if (generator->must_score)
        spell_path(generator);
    else if (generator->plan->kind == KIND_EDGE)
        spell_edge(generator);
    else
        spell_random(generator);

    bool is_cheap_forwards = is_cheap(generator);
    reverse_word(generator);
    bool is_cheap_both_ways = is_cheap_forwards && is_cheap(generator);
    reverse_word(generator);
    return is_cheap_both_ways;
}
