// Sets held in the bits of an integer, and text taken eight bytes at a time.
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EVERY_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

static inline bool has_bit(uint64_t set, size_t index)
{
    return ((set >> index) & 1) != 0;
}

// The index of the lowest bit of a set that is not empty.
static inline unsigned lowest_bit_portable(uint64_t set)
{
    unsigned index = 0;
    while (!has_bit(set, index))
        index++;
    return index;
}

static inline unsigned lowest_bit(uint64_t set)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(set);
#else
    return lowest_bit_portable(set);
#endif
}

// Counts the members of a set. It adds up the bits in pairs, then in fours, and then in bytes.
static inline unsigned count_bits(uint64_t set)
{
    set -= (set >> 1) & EVERY_BYTE(0x55);
    set = (set & EVERY_BYTE(0x33)) + ((set >> 2) & EVERY_BYTE(0x33));
    set = (set + (set >> 4)) & EVERY_BYTE(0x0f);
    return (unsigned)(set * EVERY_BYTE(1) >> 56); // the top byte of the product is the bytes' sum
}

// A hint that the memory will be read soon.
static inline void prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

// Reads eight bytes as one number, with the first byte lowest on every machine. Compilers turn this
// into a single load.
static inline uint64_t load_eight(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

#endif
