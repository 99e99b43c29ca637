// Rules out a word if two of its first four letters, next to each other in the word, are nowhere
// next to each other on the board. That takes a few instructions, and no branch.
#include "boggle/solve/score.h"

#include "base/memory.h"

enum { SIDE = 4, END_OF_WORD = 1 }; // the bit of a word's final zero, which may follow any letter

struct prefilter prefilter_of(const struct board *board)
{
    uint32_t own[SIDE + 2][SIDE + 2] = {{0}}; // each cell's letter as a bit, in an empty border
    for (size_t row = 0; row < SIDE; row++)
        for (size_t column = 0; column < SIDE; column++)
            own[row + 1][column + 1] = UINT32_C(1)
                                       << (board->tiles[row * SIDE + column] & LETTER_MASK);

    struct prefilter prefilter = {{0}};
    for (size_t row = 0; row < SIDE; row++) {
        for (size_t column = 0; column < SIDE; column++) {
            const uint32_t *above = &own[row][column], *level = &own[row + 1][column],
                           *below = &own[row + 2][column];
            prefilter.after[board->tiles[row * SIDE + column] & LETTER_MASK] |=
                above[0] | above[1] | above[2] | level[0] | level[2] | below[0] | below[1] |
                below[2] | END_OF_WORD;
        }
    }
    return prefilter;
}

static inline uint32_t may_follow(const struct prefilter *prefilter, char letter, char next)
{
    return prefilter->after[letter & LETTER_MASK] >> (next & LETTER_MASK);
}

size_t list_candidates(const struct prefilter *prefilter, const struct words *words, size_t first,
                       uint32_t candidates[static PREFILTER_BATCH])
{
    size_t count = 0, end = smaller(first + PREFILTER_BATCH, words->count);
    for (size_t i = first; i < end; i++) {
        const char *word = word_at(words, i);
        uint32_t may_score = may_follow(prefilter, word[0], word[1]) &
                             may_follow(prefilter, word[1], word[2]) &
                             may_follow(prefilter, word[2], word[3]);
        candidates[count] = (uint32_t)i;
        count += may_score & 1;
    }
    return count;
}
