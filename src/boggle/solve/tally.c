// Keeps a board's score, its count of words and its longest word.
#include "boggle/solve/tally.h"

#include <string.h>

#include "boggle/solve/board.h"

// Whether word `index` is longer than word `other`, or as long and earlier in the alphabet.
static bool outranks(const struct words *words, size_t index, size_t other)
{
    if (word_length(words, index) != word_length(words, other))
        return word_length(words, index) > word_length(words, other);
    return strcmp(word_at(words, index), word_at(words, other)) < 0;
}

void tally_word(struct tally *tally, const struct words *words, size_t index)
{
    if (tally->count == 0 || outranks(words, index, tally->longest))
        tally->longest = index;
    tally->score += points_for(word_length(words, index));
    tally->count++;
}
