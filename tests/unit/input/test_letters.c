// The vector code that finds the ends of words, and its portable twin.
#include "support.h"

#include <ctype.h>

#include "input/letters.h"

// Scans a text that is all one letter, but for `byte` at `place`.
static void check_byte(char letter, unsigned place, int byte)
{
    bool is_a_letter = (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
    char text[SCAN_BYTES], expected[SCAN_BYTES], copy[SCAN_BYTES];
    memset(text, letter, sizeof text);
    memset(expected, toupper(letter), sizeof expected);
    text[place] = (char)byte;
    expected[place] = (char)(is_a_letter ? toupper(byte) : 0);
    uint64_t bit = UINT64_C(1) << place;
    uint64_t letters = is_a_letter ? UINT64_MAX : ~bit;
    uint64_t line_feeds = byte == '\n' ? bit : 0;

    name_case("byte %#x at place %u, among %c's", (unsigned)byte, place, letter);
    struct scan scan = copy_and_scan(copy, text, CAPITAL_MASK);
    assert_int_equal(scan.letters, letters);
    assert_int_equal(scan.line_feeds, line_feeds);
    assert_memory_equal(copy, expected, SCAN_BYTES);

    memset(copy, '?', sizeof copy);
    struct scan portable = copy_and_scan_portable(copy, text, CAPITAL_MASK);
    assert_int_equal(portable.letters, letters);
    assert_int_equal(portable.line_feeds, line_feeds);
    assert_memory_equal(copy, expected, SCAN_BYTES);
}

TEST(every_byte_is_classed_alike_at_every_place)
{
    for (unsigned place = 0; place < SCAN_BYTES; place++) {
        for (int byte = 0; byte < 256; byte++) {
            check_byte('A', place, byte);
            check_byte('z', place, byte);
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_byte_is_classed_alike_at_every_place))
