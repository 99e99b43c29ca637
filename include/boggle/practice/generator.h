// The parts from which games are generated: boards, walks on them, and single words.
#ifndef BOGGLE_PRACTICE_GENERATOR_H
#define BOGGLE_PRACTICE_GENERATOR_H

#include "boggle/practice/game_practice.h"

enum { LONGEST_GENERATED = 16 }; // letters; the most that any statement allows

// Whether the plan calls for odd boards and traps. A huge edge input does not, since it is there
// only for its size.
static inline bool wants_extremes(const struct plan *plan)
{
    return plan->kind == KIND_EDGE && plan->scale != SCALE_HUGE;
}

// ---- dice.c ----

char dice_letter(struct rng *rng);

// Fills a square board from the dice of the real game.
void roll_dice(struct rng *rng, struct board *board);

// Fills a square board with letters that dice seldom give: all different, very few, or Q, U and Z.
void roll_odd_board(struct rng *rng, struct board *board);

// How a random walk may move. Each rule but the first can spell words that only a wrong solution
// would find.
enum step_rule {
    STEP_LEGAL,
    STEP_REUSE, // may come back to a cell
    STEP_STAY,  // may stay on a cell
    STEP_WRAP,  // may leave by one edge and enter by the opposite one
    STEP_FLAT,  // may run from the end of a row to the start of the next
    STEP_RULES,
};

// Fills `cells` with a walk of `length` cells, whose steps follow the rule.
void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells);

// ---- generate_word.c ----

// Makes the words of one list, one at a time, in `word`.
struct generator {
    struct case_data *game;
    const struct plan *plan;
    struct rng *rng;
    const struct board *board;
    bool must_score; // whether each word is to be on the board, and worth the most points
    size_t length;
    char word[LONGEST_GENERATED + 1]; // not terminated; a word may get one letter too many
};

void reverse_word(struct generator *generator);

// Sets generator->word and its length, which may be outside the statement's bounds. Returns whether
// a search with no pruning would be quick on the word, starting from either end. A board of few
// letters soon runs out of such words, and the caller then asks for `only_noise`, which is random
// letters.
bool generate_word(struct generator *generator, bool only_noise);

// ---- generate_list.c ----

// How many words the next list is to have.
size_t choose_count(const struct case_data *game, const struct plan *plan);

// Empties the game's list, and returns a generator of words for it.
struct generator start_list(struct case_data *game, const struct plan *plan);

// Adds the generator's word to the list if the statement allows it there.
bool add_if_legal(struct generator *generator);

// Adds words until the list has `count`, each of them made for one of the boards.
void fill_list(struct generator *generator, size_t count, const struct board *boards,
               size_t board_count);

// ---- generate_traps.c ----

// If the game of this number is one of the traps, sets the board, adds the trap's words to the
// list, and returns true.
bool generate_trap(struct generator *generator, uint32_t number);

#endif
