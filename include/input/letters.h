// Copies 64 bytes of input at a time, and marks its letters and line ends. SSE2 is part of every
// x86-64 processor, so it needs no check at run time.
#ifndef INPUT_LETTERS_H
#define INPUT_LETTERS_H

#include "base/ascii.h"
#include "base/bits.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_BYTES = 64, CAPITAL_MASK = UINT8_MAX - CASE_BIT };

// A bit for each byte that was scanned.
struct scan {
    uint64_t letters, line_feeds;
};

// Gathers the top bits of eight bytes into one byte. If only bytes 0 and 2 have their top bit set,
// the result is 0b101. The product shifts byte i left by 7 * (7 - i), which puts that byte's top
// bit at bit 56 + i.
static inline uint64_t top_bits(uint64_t bytes)
{
    return (bytes & EVERY_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56;
}

// The version of copy_and_scan, below, for a processor without SSE2.
static inline struct scan copy_and_scan_portable(char *restrict to, const char *restrict from,
                                                 uint8_t mask)
{
    struct scan scan = {0};
    for (unsigned at = 0; at < SCAN_BYTES; at++)
        to[at] = (char)(is_letter(from[at]) ? from[at] & mask : 0);
    for (unsigned at = 0; at < SCAN_BYTES; at += 8) {
        // A byte of `others` is 0 where there is an LF. Adding 0x7f to a byte's low seven bits
        // carries into its top bit, unless they are all 0.
        uint64_t others = load_eight(from + at) ^ EVERY_BYTE('\n');
        uint64_t carried = (others & EVERY_BYTE(0x7f)) + EVERY_BYTE(0x7f);
        scan.line_feeds |= top_bits(~(carried | others)) << at;
        // The same carry picks out the letters, which are the only bytes of
        // the copy that are not 0.
        scan.letters |= top_bits(load_eight(to + at) + EVERY_BYTE(0x7f)) << at;
    }
    return scan;
}

// Copies each letter ANDed with `mask`, which can make it a capital, and turns every other byte
// into a zero.
static inline struct scan copy_and_scan(char *restrict to, const char *restrict from, uint8_t mask)
{
#ifdef __SSE2__
    struct scan scan = {0};
#pragma GCC unroll 4
    for (unsigned at = 0; at < SCAN_BYTES; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)(from + at));
        // SSE2 compares only signed bytes. The sum moves 'a' to -128 and 'z' to -103, so that
        // one comparison picks out the letters.
        __m128i moved =
            _mm_add_epi8(_mm_or_si128(bytes, _mm_set1_epi8(CASE_BIT)), _mm_set1_epi8(0x80 - 'a'));
        __m128i letters = _mm_cmplt_epi8(moved, _mm_set1_epi8(INT8_MIN + ALPHABET));
        __m128i line_feeds = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n'));
        scan.letters |= (uint64_t)(unsigned)_mm_movemask_epi8(letters) << at;
        scan.line_feeds |= (uint64_t)(unsigned)_mm_movemask_epi8(line_feeds) << at;
        _mm_storeu_si128((void *)(to + at),
                         _mm_and_si128(_mm_and_si128(bytes, _mm_set1_epi8((char)mask)), letters));
    }
    return scan;
#else
    return copy_and_scan_portable(to, from, mask);
#endif
}

#endif
