// A game's score: each word of the list that is on the board adds its points, once.
//
//     letters   1-2   3-4   5   6   7   8 or more
//     points     0     1    2   3   5   11
//
// Cost: one DFS for each word, at most.
#include "boggle/solve/score.h"

#include "boggle/solve/prefilter.h"
#include "boggle/solve/search.h"

uint64_t score_game(const struct game *game, struct word_set *seen)
{
    const struct words *words = &game->words;
    struct bitboard bitboard = bitboard_of(&game->board);
    struct candidates candidates = candidates_of(&bitboard, words);
    uint64_t score = 0;
    word_set_clear(seen);
    for (size_t i; next_candidate(&candidates, &i);) // skips some words that cannot be there
        if (has_word(&bitboard, word_at(words, i)) && word_set_add(seen, words, i))
            score += points_for(word_length(words, i));
    return score;
}
