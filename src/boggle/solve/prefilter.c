// The prefilter runs the sweep of has_word_with_reuse on the first letters of a batch of words.
// For each letter in turn, it keeps the cells that hold it and touch a cell of the letter before:
//
//     T N X O       TAXES:  T is on cell 0, A on 4 or 5, X on 2, E on 6. It passes.
//     A A E I       TRASH:  T is on cell 0, and no R touches that. It is ruled out.
//     I O S R
//     B F R H
//
// No branch depends on a word. Cost: a few instructions a word with AVX2, and some tens without it.
#include "boggle/solve/prefilter.h"

#include <string.h>

#include "base/minmax.h"
#include "boggle/solve/search.h"

// Building with -U__SSE2__ leaves only the portable code, which is what Arm runs.
#if defined(__x86_64__) && defined(__SSE2__) && defined(__GNUC__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2")))
#endif

// A short word such as TAX ends before the sweep does. No cell holds the zero that ends the word,
// so `cells` then turns empty. To let such a word pass, `ended` keeps the cells that its last
// letter was on.
uint32_t prefilter_portable(const struct bitboard *board, const char *letters,
                            const uint32_t *starts, size_t count)
{
    enum { SWEPT_LETTERS = 4 };
    uint32_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        const char *word = letters + starts[i];
        cell_set cells = cells_with(board, word[0]);
        cell_set ended = 0;
#pragma GCC unroll 8
        for (size_t at = 1; at < SWEPT_LETTERS; at++) {
            ended |= word[at] ? 0 : cells;
            cells = neighbours(cells, SEARCH_SIDE) & cells_with(board, word[at]);
        }
        uint32_t bit = (cells | ended) != 0 ? 1 : 0;
        passed |= bit << i;
    }
    return passed;
}

#ifdef AVX2

// 32 lanes of one byte. GNU C gives such a vector the usual operators, and a comparison fills a
// lane with ones where it holds.
typedef uint8_t lanes __attribute__((vector_size(BATCH_WORDS)));

// A set of 16 cells takes two bytes: rows 0 and 1, and rows 2 and 3. Each row is half a byte.
struct lane_cells {
    lanes top, bottom;
};

// Returns BATCH_WORDS starts. A short batch is filled up with 0, the start of
// the list's first word.
AVX2 static inline const uint32_t *padded(const uint32_t *starts, size_t count,
                                          uint32_t room[static BATCH_WORDS])
{
    if (count == BATCH_WORDS)
        return starts;
    for (size_t i = 0; i < BATCH_WORDS; i += 8) {
        __m256i in_use = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)count - (int)i),
                                            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        __m256i eight = _mm256_maskload_epi32((const int *)starts + smaller(i, count), in_use);
        memcpy(room + i, &eight, sizeof eight);
    }
    return room;
}

// Loads word i into the low half of a vector, and word i + 16 into the high half.
AVX2 static inline __m256i load_two(const char *text, const uint32_t *starts, size_t i)
{
    __m256i low = _mm256_castsi128_si256(_mm_loadu_si128((const void *)(text + starts[i])));
    return _mm256_inserti128_si256(low, _mm_loadu_si128((const void *)(text + starts[i + 16])), 1);
}

// Turns 32 words of 8 letters into 8 vectors of 32, by interleaving 1, 2, 4 and then 8 bytes. For
// CAT and DOG the first step gives CDAOTG. In the end letters[0] starts CD, and letters[1] AO.
AVX2 static inline void transpose(const char *text, const uint32_t starts[static BATCH_WORDS],
                                  lanes letters[static 8])
{
    __m256i pairs[8], fours[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 16; i += 2)
        pairs[i / 2] =
            _mm256_unpacklo_epi8(load_two(text, starts, i), load_two(text, starts, i + 1));
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        fours[i] = _mm256_unpacklo_epi16(pairs[2 * i], pairs[2 * i + 1]);
        fours[i + 4] = _mm256_unpackhi_epi16(pairs[2 * i], pairs[2 * i + 1]);
    }
#pragma GCC unroll 2
    for (size_t i = 0; i < 8; i += 4) {
        __m256i low = _mm256_unpacklo_epi32(fours[i], fours[i + 1]);
        __m256i high = _mm256_unpackhi_epi32(fours[i], fours[i + 1]);
        __m256i next_low = _mm256_unpacklo_epi32(fours[i + 2], fours[i + 3]);
        __m256i next_high = _mm256_unpackhi_epi32(fours[i + 2], fours[i + 3]);
        letters[i] = (lanes)_mm256_unpacklo_epi64(low, next_low);
        letters[i + 1] = (lanes)_mm256_unpackhi_epi64(low, next_low);
        letters[i + 2] = (lanes)_mm256_unpacklo_epi64(high, next_high);
        letters[i + 3] = (lanes)_mm256_unpackhi_epi64(high, next_high);
    }
}

// Looks up every lane in a table of 16 bytes. An index of 128 or more gives 0.
AVX2 static inline lanes look_up_lanes(const uint8_t table[static 16], lanes index)
{
    __m256i in_both_halves = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    return (lanes)_mm256_shuffle_epi8(in_both_halves, (__m256i)index);
}

// 26 letters take two tables, A to O and P to Z, and an index uses only its low four bits. For A
// the first index is 113, which picks entry 1. The second wraps to 241, and so gives 0.
AVX2 static inline lanes look_up_letter(const uint8_t table[static LETTER_MASK + 1], lanes letter)
{
    return look_up_lanes(table, letter + (128 - 'P')) | look_up_lanes(table + 16, letter - 'P');
}

// What the cells of one row touch: in that row, and in the row above or below it.
//
//     row            . 1 . .
//     BESIDE(row)    1 . 1 .
//     ACROSS(row)    1 1 1 .
#define BESIDE(row) (((row) << 1 | (row) >> 1) & 15)
#define ACROSS(row) (BESIDE(row) | (row))
#define FROM_UPPER(row) (BESIDE(row) | ACROSS(row) << 4)
#define FROM_LOWER(row) (ACROSS(row) | BESIDE(row) << 4)
#define FROM_BELOW(row) (ACROSS(row) << 4)
#define EVERY_ROW(F)                                                                               \
    {                                                                                              \
        F(0), F(1), F(2), F(3), F(4), F(5), F(6), F(7), F(8), F(9), F(10), F(11), F(12), F(13),    \
            F(14), F(15)                                                                           \
    }

// The neighbours within one byte come from its upper row, its lower row, and the row next to it.
AVX2 static inline struct lane_cells lane_neighbours(struct lane_cells cells)
{
    static const uint8_t from_upper[] = EVERY_ROW(FROM_UPPER);
    static const uint8_t from_lower[] = EVERY_ROW(FROM_LOWER);
    static const uint8_t from_below[] = EVERY_ROW(FROM_BELOW);
    static const uint8_t from_above[] = EVERY_ROW(ACROSS);
    lanes rows[] = {cells.top & 15, cells.top >> 4, cells.bottom & 15, cells.bottom >> 4};
    return (struct lane_cells){
        .top = look_up_lanes(from_upper, rows[0]) | look_up_lanes(from_lower, rows[1]) |
               look_up_lanes(from_below, rows[2]),
        .bottom = look_up_lanes(from_above, rows[1]) | look_up_lanes(from_upper, rows[2]) |
                  look_up_lanes(from_lower, rows[3]),
    };
}

AVX2 static uint32_t prefilter_avx2(const struct bitboard *board, const char *text,
                                    const uint32_t *starts, size_t count)
{
    enum { SWEPT_LETTERS = 7 };
    uint8_t top[LETTER_MASK + 1], bottom[LETTER_MASK + 1];
    for (size_t letter = 0; letter <= LETTER_MASK; letter++) {
        top[letter] = (uint8_t)board->cells[letter];
        bottom[letter] = (uint8_t)(board->cells[letter] >> 8);
    }
    uint32_t room[BATCH_WORDS];
    lanes letters[8];
    lanes ended = {0};
    transpose(text, padded(starts, count, room), letters);

    struct lane_cells cells = {.top = look_up_letter(top, letters[0]),
                               .bottom = look_up_letter(bottom, letters[0])};
#pragma GCC unroll 8
    for (size_t at = 1; at < SWEPT_LETTERS; at++) {
        ended |= (lanes)(letters[at] == 0) & (cells.top | cells.bottom);
        cells = lane_neighbours(cells);
        cells.top &= look_up_letter(top, letters[at]);
        cells.bottom &= look_up_letter(bottom, letters[at]);
    }
    lanes is_absent = (lanes)((ended | cells.top | cells.bottom) == 0);
    uint32_t absent = (uint32_t)_mm256_movemask_epi8((__m256i)is_absent); // a bit for each lane
    uint32_t in_use = UINT32_MAX >> (BATCH_WORDS - count);
    return in_use & ~absent;
}

#endif

uint32_t prefilter(const struct bitboard *board, const char *letters, const uint32_t *starts,
                   size_t count)
{
    assert(board->side == SEARCH_SIDE);
    count = smaller(count, BATCH_WORDS);
#ifdef AVX2
    if (__builtin_cpu_supports("avx2"))
        return prefilter_avx2(board, letters, starts, count);
#endif
    return prefilter_portable(board, letters, starts, count);
}
