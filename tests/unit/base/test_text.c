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

// Every code has one form in UTF-8, except the surrogates and those past U+10FFFF, which have none.
TEST(only_what_is_utf8_is_shown_as_it_is)
{
    for (uint32_t code = 0x3001; code < 0x140000; code += code < 0x11000 ? 1 : 0x7f) {
        size_t length = code < 0x10000 ? 3 : 4;
        char bytes[4] = {(char)((length == 3 ? 0xe0 : 0xf0) | code >> 6 * (length - 1))};
        for (size_t i = 1; i < length; i++)
            bytes[i] = (char)(0x80 | (code >> 6 * (length - 1 - i) & 0x3f));
        bool is_shown = (code < 0xd800 || code > 0xdfff) && code <= 0x10ffff && code != 0xfeff;
        assert_int_equal(printable_length(bytes, length), is_shown ? length : 0);
    }
}

RUN_TESTS(cmocka_unit_test(only_what_is_utf8_is_shown_as_it_is),
          cmocka_unit_test(numbers_match_printf),
          cmocka_unit_test(control_bytes_are_escaped_and_long_text_is_cut))
