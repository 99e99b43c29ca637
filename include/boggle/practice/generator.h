// The parts from which games are generated: boards, walks on them, and single words.
#ifndef BOGGLE_PRACTICE_GENERATOR_H
#define BOGGLE_PRACTICE_GENERATOR_H

#include "boggle/practice/practice.h"

enum { LONGEST_GENERATED = 16 }; // letters; the most that any statement allows

// ---- dice.c ----

char dice_letter(struct rng *rng);

// Fills a square board from the dice of the real game.
void roll_dice(struct rng *rng, struct board *board);

// Fills it with something that dice seldom give, or changes it a little if it `has_board`.
void roll_odd_board(struct rng *rng, struct board *board, bool has_board);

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
enum list_kind { LIST_MIXED, LIST_ALL_SCORING, LIST_NONE_SCORING };

struct generator {
    struct puzzle *game;
    const struct plan *plan;
    struct rng *rng;
    const struct board *board;
    enum list_kind list_kind;
    size_t length;
    char word[LONGEST_GENERATED + 1]; // not terminated; a word may get one letter too many
};

void reverse_word(struct generator *generator);

// Sets the word and its length, which may be out of bounds. Returns whether an unpruned search
// would be quick on it, from either end. A board of few letters runs out of such words, and then
// only noise will do.
bool generate_word(struct generator *generator, bool only_noise);

#endif
