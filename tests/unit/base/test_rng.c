// The random numbers.
#include "support.h"

TEST(random_numbers_are_the_published_splitmix64_sequence)
{
    struct rng rng = {.state = 1234567};
    assert_int_equal(rng_next(&rng), UINT64_C(6457827717110365317));
    assert_int_equal(rng_next(&rng), UINT64_C(3203168211198807973));
    assert_int_equal(rng_next(&rng), UINT64_C(9817491932198370423));
}

TEST(a_range_is_covered_and_not_passed)
{
    struct rng rng = {.state = 2};
    unsigned seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << rng_extreme(&rng, 2, 6);
    assert_int_equal(seen, 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 6);
}

RUN_TESTS(cmocka_unit_test(random_numbers_are_the_published_splitmix64_sequence),
          cmocka_unit_test(a_range_is_covered_and_not_passed))
