// Generates one word for a board, aimed at the ways in which solutions go wrong.
#ifndef BOGGLE_PRACTICE_GENERATE_WORD_H
#define BOGGLE_PRACTICE_GENERATE_WORD_H

#include "boggle/game.h"
#include "input/problem.h"

enum { LONGEST_GENERATED = 16 }; // the most that any statement allows

// Most lists are mixed. The others reach the highest and the lowest score.
enum list_kind { LIST_MIXED, LIST_ALL_SCORING, LIST_NONE_SCORING };

struct generator {
    struct game *game;
    const struct plan *plan;
    struct rng *rng;
    const struct board *board;
    enum list_kind list_kind;
    size_t length;
    char word[LONGEST_GENERATED + 1]; // not terminated; a twist may add a letter
};

// Sets the word and its length, which may be out of bounds. Returns whether an unpruned search
// would be quick on it. A board of few letters runs out of such words, and then only noise will do.
bool generate_word(struct generator *generator, bool only_noise);

#endif
