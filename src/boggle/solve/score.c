// A game's score: each word of the list that is on the board adds its points, once.
//
//     letters   1-2   3-4   5   6   7   8 or more
//     points     0     1    2   3   5   11
#include "boggle/solve/score.h"

uint64_t score_words(const struct board *board, const struct words *words, struct word_set *seen)
{
    struct bitboard bitboard = bitboard_of(board);
    struct prefilter prefilter = prefilter_of(board);
    uint64_t score = 0;
    word_set_clear(seen);

    // Most words are not on the board, and the prefilter drops those that plainly cannot be.
    for (size_t first = 0; first < words->count; first += PREFILTER_BATCH) {
        uint32_t candidates[PREFILTER_BATCH];
        size_t count = list_candidates(&prefilter, words, first, candidates);
        for (size_t i = 0; i < count; i++) {
            size_t index = candidates[i], length = word_length(words, index);
            if (has_word(&bitboard, word_at(words, index), length) &&
                word_set_add(seen, words, index))
                score += points_for(length);
        }
    }
    return score;
}
