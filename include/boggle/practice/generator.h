// The parts from which games are generated: boards, walks on them, and single words.
#ifndef BOGGLE_PRACTICE_GENERATOR_H
#define BOGGLE_PRACTICE_GENERATOR_H

#include "boggle/practice/practice.h"

enum { LONGEST_GENERATED = 16 }; // letters; the most that any statement allows

// A huge edge input is there for its size alone.
static inline bool wants_traps(const struct plan *plan)
{
    return plan->kind == KIND_EDGE && plan->scale != SCALE_HUGE;
}

// ---- dice.c ----

char dice_letter(struct rng *rng);

// Fills a square board from the dice of the real game.
void roll_dice(struct rng *rng, struct board *board);

// Fills it with something that dice seldom give.
void roll_odd_board(struct rng *rng, struct board *board);

// Each but the first spells words that only a wrong solution would find.
enum step_rule {
    STEP_LEGAL,
    STEP_REUSE, // may come back to a cell
    STEP_STAY,  // may stay on a cell
    STEP_WRAP,  // may leave by one edge and enter by the opposite one
    STEP_FLAT,  // may run from the end of a row to the start of the next
    STEP_LEAP,  // may go two cells at once
    STEP_RULES,
};

// Picks `length` cells, one step after another.
void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells);

// ---- generate_word.c ----

// Most lists are mixed. The others reach the highest and the lowest score.
enum word_mix { SOME_SCORING, ALL_SCORING, NONE_SCORING };

struct generator {
    struct puzzle *game;
    const struct plan *plan;
    struct rng *rng;
    const struct board *board;
    enum word_mix mix;
    char unused_letter; // no cheap word has this letter, if it is set
    size_t length;
    char word[LONGEST_GENERATED + 1]; // not terminated; a word may get one letter too many
};

void reverse_word(struct generator *generator);

// Sets the word and its length, which may be out of bounds. Returns whether an unpruned search
// would be quick on it, from either end. A board of few letters runs out of such words, and then
// only noise will do.
bool generate_word(struct generator *generator, bool only_noise);

// ---- generate_list.c ----

// How many words the next list is to have.
size_t choose_count(const struct puzzle *game, const struct plan *plan);

// Empties the game's list, and returns a generator of words for it.
struct generator start_list(struct puzzle *game, const struct plan *plan);

// Adds the generator's word to the list if the statement allows it there.
bool add_if_legal(struct generator *generator);

void add_cheap_word(struct generator *generator);

// ---- generate_series.c ----

// Makes the first game of a series, from an empty list: its board, its pair, and up to `count`
// words.
void start_series(struct generator generator, size_t series, size_t count);

// Turns each letter of the game's pair into the other.
void swap_pair(const struct puzzle *game, char *letters, size_t length);

// If the game of this number is in a series, makes it and returns true.
bool generate_in_series(struct puzzle *game, const struct plan *plan, uint32_t number);

#endif
