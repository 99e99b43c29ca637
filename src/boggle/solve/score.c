// A game's score: each word of the list that is on the board adds its points, once.
//
//     letters   1-2   3-4   5   6   7   8 or more
//     points     0     1    2   3   5   11
#include "boggle/solve/score.h"

#include "base/bits.h"
#include "boggle/solve/prefilter.h"

static uint32_t find_on_board(const struct bitboard *board, const struct words *words,
                              size_t first);

// The words go 32 at a time, as a set of bits in which bit i stands for word `first + i`.
uint64_t score_words(const struct board *board, const struct words *words, struct word_set *seen)
{
    struct bitboard bitboard = bitboard_of(board);
    uint64_t score = 0;
    word_set_clear(seen);
    for (size_t first = 0; first < words->count; first += BATCH_WORDS) {
        uint32_t on_board = find_on_board(&bitboard, words, first);
        uint32_t not_seen_before = word_set_add_many(seen, words, first, on_board);
        for (uint32_t left = not_seen_before; left; left &= left - 1) // for each bit
            score += points_for(word_length(words, first + lowest_bit(left)));
    }
    return score;
}

// The prefilter is a short cut for the easy words. has_word, the DFS, decides the others.
static uint32_t find_on_board(const struct bitboard *board, const struct words *words, size_t first)
{
    struct batch batch = prefilter(board, words, first);
    for (uint32_t left = batch.unsettled; left; left &= left - 1) {
        unsigned i = lowest_bit(left);
        if (has_word(board, word_at(words, first + i), word_length(words, first + i)))
            batch.present |= 1U << i;
    }
    return batch.present;
}
