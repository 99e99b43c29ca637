// Building text, and escaping it.
#include "support.h"

#include "base/escape.h"

TEST(numbers_match_printf)
{
    struct text fast = {0}, plain = fast;
    for (uint64_t power = 1, digits = 0; digits < 20; power *= 10, digits++) {
        const uint64_t numbers[] = {power - 1, power, UINT64_MAX - power + 1};
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            text_number(&fast, numbers[i], ',');
            text_print(&plain, "%llu,", (unsigned long long)numbers[i]);
        }
    }
    assert_string_equal(as_string(&fast), as_string(&plain));
    text_free(&fast);
    text_free(&plain);
}

TEST(control_bytes_are_escaped_and_long_text_is_cut)
{
    char shown[24];
    escape(shown, sizeof shown, "a\033[\0\t\xc3\x89\xc2\x9b", 9);
    assert_string_equal(shown, "a\\x1b[\\x00\\t\xc3\x89\\xc2...");
    escape(shown, sizeof shown, "\xed\x95\x9c\xe2\x80\x8f\xc0\x9b", 8); // Korean, and two tricks
    assert_string_equal(shown, "\xed\x95\x9c\\xe2\\x80\\x8f\\xc0...");
    escape(shown, sizeof shown, u8"\ufeff", 3);
    assert_string_equal(shown, "\\xef\\xbb\\xbf");
    escape(shown, 8, "abcdefghij", 10);
    assert_string_equal(shown, "abcd...");
}

// Writes a code of U+0800 or more as UTF-8 would, and returns how many bytes that takes. Each byte
// after the first has six bits of the code.
static size_t encode(uint32_t code, char bytes[static 4])
{
    size_t length = code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    bytes[0] = (char)((length == 3 ? 0xe0 : 0xf0) | code);
    return length;
}

TEST(only_what_is_utf8_is_shown_as_it_is)
{
    static const struct {
        uint32_t first, last, step;
        bool is_shown;
    } ranges[] = {
        {.first = 0x3001, .last = 0xd7ff, .step = 1, .is_shown = true},
        {.first = 0xd800, .last = 0xdfff, .step = 1, .is_shown = false}, // the surrogates
        {.first = 0xe000, .last = 0xfefe, .step = 1, .is_shown = true},
        {.first = 0xfeff, .last = 0xfeff, .step = 1, .is_shown = false}, // the byte order mark
        {.first = 0xff00, .last = 0x10fff, .step = 1, .is_shown = true},
        {.first = 0x11000, .last = 0x10ffff, .step = 127, .is_shown = true},
        {.first = 0x110000, .last = 0x13ffff, .step = 127, .is_shown = false}, // past Unicode
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        for (uint32_t code = ranges[i].first; code <= ranges[i].last; code += ranges[i].step) {
            char bytes[4];
            size_t length = encode(code, bytes);
            name_case("U+%04X", (unsigned)code);
            assert_int_equal(printable_length(bytes, length), ranges[i].is_shown ? length : 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(only_what_is_utf8_is_shown_as_it_is),
          cmocka_unit_test(numbers_match_printf),
          cmocka_unit_test(control_bytes_are_escaped_and_long_text_is_cut))
