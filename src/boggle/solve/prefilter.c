// The prefilter's sweep, in portable C and again in AVX2. Each word of the batch has a "lane" of
// its own in every variable, and each step is taken in all the lanes at once, with no branch.
//
// In both, `cells` is where the current letter can stand, `previous` is that for the letter before,
// and `claimed` is that for all the letters before those two. No cell holds a word's final zero. So
// a word has `ended` well if the letter before that zero had a cell, and nothing after it matters.
#include "boggle/solve/prefilter.h"

#include <string.h>

#include "base/bits.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2")))
#endif

enum { SWEPT_LETTERS = 7 }; // with the byte after them, that is the first eight of each word

// Each argument but the first has a bit for each lane. Lanes that hold no word are dropped.
static struct batch conclude(size_t count, uint32_t ended, uint32_t contested, uint32_t goes_on)
{
    uint32_t in_use = UINT32_MAX >> (BATCH_WORDS - count);
    return (struct batch){.present = in_use & ended & ~contested,
                          .unsettled = in_use & ((ended & contested) | goes_on)};
}

struct batch prefilter_portable(const struct bitboard *board, const char *letters,
                                const uint32_t *starts, size_t count)
{
    enum { GROUP = 8 }; // lanes that a compiler can keep in one register
    uint32_t ended_bits = 0, contested_bits = 0, goes_on_bits = 0;
    for (size_t group = 0; group < count; group += GROUP) {
        uint16_t cells_for[SWEPT_LETTERS][GROUP], length[GROUP];
        for (size_t lane = 0; lane < GROUP; lane++) {
            const char *word = letters + starts[smaller(group + lane, count - 1)];
            // Every capital has the bit 0x40, and the zero lacks it. A longer word counts as 8.
            uint64_t zeros = ~load_eight(word) & EVERY_BYTE(0x40);
            length[lane] = (uint16_t)((lowest_bit(zeros | UINT64_C(1) << 63) + 1) / 8);
#pragma GCC unroll 8
            for (size_t at = 0; at < SWEPT_LETTERS; at++)
                cells_for[at][lane] = (uint16_t)cells_with(board, word[at]);
        }
        uint16_t previous[GROUP], claimed[GROUP] = {0}, contested[GROUP] = {0}, ended[GROUP] = {0};
        memcpy(previous, cells_for[0], sizeof previous);
        for (size_t at = 1; at < SWEPT_LETTERS; at++) {
            for (size_t lane = 0; lane < GROUP; lane++) {
                uint16_t cells =
                    cells_for[at][lane] & (uint16_t)neighbours(previous[lane], SEARCH_SIDE);
                ended[lane] |= previous[lane] & (length[lane] == (uint16_t)at ? UINT16_MAX : 0);
                contested[lane] |= claimed[lane] & cells;
                claimed[lane] |= previous[lane];
                previous[lane] = cells;
            }
        }
        for (size_t lane = 0; lane < GROUP; lane++) {
            bool is_alive = previous[lane] != 0, is_last = length[lane] == SWEPT_LETTERS;
            ended_bits |= (uint32_t)((ended[lane] != 0) | (is_alive & is_last)) << (group + lane);
            contested_bits |= (uint32_t)(contested[lane] != 0) << (group + lane);
            goes_on_bits |= (uint32_t)(is_alive & !is_last) << (group + lane);
        }
    }
    return conclude(count, ended_bits, contested_bits, goes_on_bits);
}

#ifdef AVX2

// 32 lanes of one byte. GNU C gives such a vector the usual operators, and a comparison fills a
// lane with ones where it holds.
typedef uint8_t lanes __attribute__((vector_size(BATCH_WORDS)));

// A set of 16 cells takes two bytes: rows 0 and 1, and rows 2 and 3. Each row is half a byte.
struct lane_cells {
    lanes top, bottom;
};

// Fills up a short batch with 0, the start of the list's first word.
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

// Turns 32 words of 8 letters into 8 vectors of 32, by interleaving 1, 2, 4 and then 8 bytes. AVX2
// does that in each half of a vector apart, so word i shares one with word i + 16.
AVX2 static inline void transpose(const char *text, const uint32_t starts[static BATCH_WORDS],
                                  lanes letters[static 8])
{
    __m256i pairs[8], fours[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 16; i += 2)
        pairs[i / 2] =
            _mm256_unpacklo_epi8(_mm256_loadu2_m128i((const void *)(text + starts[i + 16]),
                                                     (const void *)(text + starts[i])),
                                 _mm256_loadu2_m128i((const void *)(text + starts[i + 17]),
                                                     (const void *)(text + starts[i + 1])));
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
AVX2 static inline lanes look_up(const uint8_t table[static 16], lanes index)
{
    __m256i in_both_halves = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    return (lanes)_mm256_shuffle_epi8(in_both_halves, (__m256i)index);
}

// 26 letters take two tables. Each sum pushes the letters of the other table to 128 or more.
AVX2 static inline lanes look_up_letter(const uint8_t table[static LETTER_MASK + 1], lanes letter)
{
    return look_up(table, letter + (128 - 'P')) | look_up(table + 16, letter - 'P');
}

// What the cells of one row touch: in that row, and in the row above or below it.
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
    static const uint8_t from_upper[] = EVERY_ROW(FROM_UPPER), from_lower[] = EVERY_ROW(FROM_LOWER),
                         from_below[] = EVERY_ROW(FROM_BELOW), from_above[] = EVERY_ROW(ACROSS);
    lanes rows[] = {cells.top & 15, cells.top >> 4, cells.bottom & 15, cells.bottom >> 4};
    return (struct lane_cells){
        look_up(from_upper, rows[0]) | look_up(from_lower, rows[1]) | look_up(from_below, rows[2]),
        look_up(from_above, rows[1]) | look_up(from_upper, rows[2]) | look_up(from_lower, rows[3]),
    };
}

AVX2 static inline uint32_t lanes_not_zero(lanes bytes)
{
    return ~(uint32_t)_mm256_movemask_epi8((__m256i)(bytes == 0));
}

AVX2 static struct batch prefilter_avx2(const struct bitboard *board, const char *text,
                                        const uint32_t *starts, size_t count)
{
    uint8_t top[LETTER_MASK + 1], bottom[LETTER_MASK + 1];
    for (size_t letter = 0; letter <= LETTER_MASK; letter++) {
        top[letter] = (uint8_t)board->cells[letter];
        bottom[letter] = (uint8_t)(board->cells[letter] >> 8);
    }
    lanes letters[SWEPT_LETTERS + 1], ended = {0}, contested = {0};
    uint32_t room[BATCH_WORDS];
    transpose(text, padded(starts, count, room), letters);

    struct lane_cells claimed = {{0}, {0}};
    struct lane_cells previous = {look_up_letter(top, letters[0]),
                                  look_up_letter(bottom, letters[0])};
#pragma GCC unroll 8
    for (size_t at = 1; at < SWEPT_LETTERS; at++) {
        struct lane_cells cells = lane_neighbours(previous);
        cells.top &= look_up_letter(top, letters[at]);
        cells.bottom &= look_up_letter(bottom, letters[at]);
        ended |= (lanes)(letters[at] == 0) & (previous.top | previous.bottom);
        contested |= (claimed.top & cells.top) | (claimed.bottom & cells.bottom);
        claimed.top |= previous.top;
        claimed.bottom |= previous.bottom;
        previous = cells;
    }
    lanes alive = previous.top | previous.bottom, is_last = (lanes)(letters[SWEPT_LETTERS] == 0);
    return conclude(count, lanes_not_zero(ended | (alive & is_last)), lanes_not_zero(contested),
                    lanes_not_zero(alive & ~is_last));
}

#endif

struct batch prefilter_at(const struct bitboard *board, const char *letters, const uint32_t *starts,
                          size_t count)
{
    assert(board->side == SEARCH_SIDE && count >= 1 && count <= BATCH_WORDS);
#ifdef AVX2
    if (__builtin_cpu_supports("avx2"))
        return prefilter_avx2(board, letters, starts, count);
#endif
    return prefilter_portable(board, letters, starts, count);
}
