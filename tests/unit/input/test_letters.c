// The vector code that finds the ends of words, and its portable twin.
#include "support.h"

#include <ctype.h>

#include "input/letters.h"

TEST(every_byte_is_classed_alike_at_every_place)
{
    for (unsigned place = 0; place < SCAN_BYTES; place++) {
        for (int byte = 0; byte < 256; byte++) {
            char text[SCAN_BYTES], expected[SCAN_BYTES];
            memset(text, place % 2 ? 'z' : 'A', sizeof text);
            memset(expected, place % 2 ? 'Z' : 'A', sizeof expected);
            text[place] = (char)byte;
            bool is_one = (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
            expected[place] = (char)(is_one ? toupper(byte) : 0);
            for (int twin = 0; twin < 2; twin++) {
                char copy[SCAN_BYTES];
                struct scan scan =
                    (twin ? copy_and_scan_portable : copy_and_scan)(copy, text, CAPITAL_MASK);
                assert_int_equal(~scan.letters, is_one ? 0 : UINT64_C(1) << place);
                assert_int_equal(scan.line_feeds, byte == '\n' ? UINT64_C(1) << place : 0);
                assert_memory_equal(copy, expected, SCAN_BYTES);
            }
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_byte_is_classed_alike_at_every_place))
