// Sets of bits, against plain loops.
#include "support.h"

#include "base/bits.h"

TEST(bits_are_found_and_counted)
{
    struct rng rng = {.state = 1};
    for (unsigned lowest = 0; lowest < 64; lowest++) {
        for (int round = 0; round < 16; round++) {
            uint64_t set = (rng_next(&rng) | 1) << lowest;
            unsigned count = 0;
            for (unsigned bit = 0; bit < 64; bit++)
                if (set & UINT64_C(1) << bit)
                    count++;
            name_case("the set %#llx", (unsigned long long)set);
            assert_int_equal(lowest_bit(set), lowest);
            assert_int_equal(lowest_bit_portable(set), lowest);
            assert_int_equal(count_bits(set), count);
        }
    }
}

RUN_TESTS(cmocka_unit_test(bits_are_found_and_counted))
