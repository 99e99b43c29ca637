// Rules out the words that need a letter which the board lacks. Cost: for each block of words, one
// step for each missing letter.
#include "boggle/wordlist/shortlist.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/minmax.h"

struct letter_block {
    uint64_t words_with[ALPHABET]; // for each letter, a bit for each word of the block that has it
};

// Notes, once for the whole list, which words have each letter.
static void prepare(struct shortlist *shortlist, const struct words *words)
{
    shortlist->indexes = allocate(words->count, sizeof *shortlist->indexes);
    shortlist->starts = allocate(words->count, sizeof *shortlist->starts);
    shortlist->blocks = allocate(words->count / BLOCK_WORDS + 1, sizeof *shortlist->blocks);
    for (size_t first = 0; first < words->count; first += BLOCK_WORDS) {
        struct letter_block block = {0};
        for (size_t i = first; i < smaller(first + BLOCK_WORDS, words->count); i++)
            for (const char *letter = word_at(words, i); *letter; letter++)
                block.words_with[tile_index(*letter)] |= UINT64_C(1) << (i - first);
        shortlist->blocks[first / BLOCK_WORDS] = block;
    }
}

void shortlist_fill(struct shortlist *shortlist, const struct words *words,
                    const struct board *board)
{
    if (!shortlist->blocks)
        prepare(shortlist, words);
    size_t copies[ALPHABET];
    size_t missing[ALPHABET];
    size_t missing_count = 0;
    count_letters(board, copies);
    for (size_t letter = 0; letter < ALPHABET; letter++)
        if (!copies[letter])
            missing[missing_count++] = letter;

    size_t count = 0;
    for (size_t first = 0; first < words->count; first += BLOCK_WORDS) {
        size_t in_block = smaller(BLOCK_WORDS, words->count - first);
        uint64_t passed = UINT64_MAX >> (BLOCK_WORDS - in_block); // a bit for each of them
        for (size_t i = 0; i < missing_count; i++)
            passed &= ~shortlist->blocks[first / BLOCK_WORDS].words_with[missing[i]];
        for (; passed; passed &= passed - 1) {
            shortlist->indexes[count] = (uint32_t)first + lowest_bit(passed);
            shortlist->starts[count] = words->starts[first + lowest_bit(passed)];
            count++;
        }
    }
    shortlist->count = count;
}

void shortlist_free(struct shortlist *shortlist)
{
    free(shortlist->indexes);
    free(shortlist->starts);
    free(shortlist->blocks);
}
