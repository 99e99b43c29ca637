// Bit tricks and vector code against their plain twins, and the random numbers.
#include "support.h"

#include "input/letters.h"

TEST(every_byte_is_classed_alike_at_every_place)
{
    for (unsigned place = 0; place < LETTERS_SPAN; place++) {
        for (int byte = 0; byte < 256; byte++) {
            char text[LETTERS_SPAN];
            memset(text, place % 2 ? 'z' : 'A', sizeof text);
            text[place] = (char)byte;
            bool is_one = (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
            uint64_t expected = is_one ? 0 : UINT64_C(1) << place;
            assert_int_equal(non_letters(text), expected);
            assert_int_equal(non_letters_portable(text), expected);
        }
    }
}

TEST(bits_are_found_and_counted)
{
    struct rng rng = {1};
    for (unsigned i = 0; i < 1000; i++) {
        uint64_t set = (rng_next(&rng) | 1) << i % 64;
        assert_int_equal(lowest_bit(set), i % 64);
        assert_int_equal(lowest_bit_portable(set), i % 64);
        unsigned count = 0;
        for (unsigned bit = 0; bit < 32; bit++)
            count += (set >> bit & 1) != 0;
        assert_int_equal(count_bits((uint32_t)set), count);
    }
}

TEST(random_numbers_are_the_published_splitmix64_sequence)
{
    struct rng rng = {1234567};
    assert_int_equal(rng_next(&rng), UINT64_C(6457827717110365317));
    assert_int_equal(rng_next(&rng), UINT64_C(3203168211198807973));
    assert_int_equal(rng_next(&rng), UINT64_C(9817491932198370423));
}

TEST(a_range_is_covered_and_not_passed)
{
    struct rng rng = {2};
    unsigned seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << rng_extreme(&rng, 2, 6);
    assert_int_equal(seen, 0x7c);
}

RUN_TESTS(cmocka_unit_test(every_byte_is_classed_alike_at_every_place),
          cmocka_unit_test(bits_are_found_and_counted),
          cmocka_unit_test(random_numbers_are_the_published_splitmix64_sequence),
          cmocka_unit_test(a_range_is_covered_and_not_passed))
