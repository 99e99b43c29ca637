// Finds the bytes that are not letters, 64 at a time. This is the only vector code. SSE2 is part of
// every x86-64 processor, so it needs no check at run time.
#ifndef INPUT_LETTERS_H
#define INPUT_LETTERS_H

#include "base/ascii.h"
#include "base/bits.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LETTERS_SPAN = 64 };

static inline uint64_t non_letters_portable(const char *text)
{
    uint64_t marks = 0;
    for (unsigned at = 0; at < LETTERS_SPAN; at += 8) {
        // Each sum sets a byte's top bit if it is past a bound. The product gathers those bits.
        uint64_t bytes = load_eight(text + at),
                 low = (bytes | EVERY_BYTE(CASE_BIT)) & EVERY_BYTE(0x7f);
        uint64_t from_a = low + EVERY_BYTE(0x80 - 'a'), past_z = low + EVERY_BYTE(0x7f - 'z');
        uint64_t tops = (bytes | ~from_a | past_z) & EVERY_BYTE(0x80);
        marks |= tops * UINT64_C(0x0002040810204081) >> 56 << at;
    }
    return marks;
}

// A bit for each of the next LETTERS_SPAN bytes that is not a letter.
static inline uint64_t non_letters(const char *text)
{
#ifdef __SSE2__
    uint64_t marks = 0;
    for (unsigned at = 0; at < LETTERS_SPAN; at += 16) {
        // The sum moves the small letters to the lowest signed values.
        __m128i bytes =
            _mm_or_si128(_mm_loadu_si128((const void *)(text + at)), _mm_set1_epi8(CASE_BIT));
        bytes = _mm_add_epi8(bytes, _mm_set1_epi8(0x80 - 'a'));
        bytes = _mm_cmpgt_epi8(bytes, _mm_set1_epi8(INT8_MIN + ALPHABET - 1));
        marks |= (uint64_t)(unsigned)_mm_movemask_epi8(bytes) << at;
    }
    return marks;
#else
    return non_letters_portable(text);
#endif
}

#endif
