// Sets of bits, against plain loops.
#include "support.h"

#include "base/bits.h"

TEST(bits_are_found_and_counted)
{
    struct rng rng = {1};
    for (unsigned i = 0; i < 1000; i++) {
        uint64_t set = (rng_next(&rng) | 1) << i % 64;
        assert_int_equal(lowest_bit(set), i % 64);
        assert_int_equal(lowest_bit_portable(set), i % 64);
        unsigned count = 0;
        for (unsigned bit = 0; bit < 64; bit++)
            count += (set >> bit & 1) != 0;
        assert_int_equal(count_bits(set), count);
    }
}

RUN_TESTS(cmocka_unit_test(bits_are_found_and_counted))
