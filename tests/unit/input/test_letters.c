// The vector code that finds the ends of words, and its portable twin.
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

RUN_TESTS(cmocka_unit_test(every_byte_is_classed_alike_at_every_place))
