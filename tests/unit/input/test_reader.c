// Sources, tokens and fields, above all where a block or a read ends.
#include "support.h"

#include <sys/socket.h>
#include <unistd.h>

static const struct field number = {.name = "a number", .gap = "\n", .hard_max = 1000};
static const struct field word = {.name = "a word", .gap = "\n"};
static const struct field row = {.name = "a row", .gap = "\n", .statement_max = 4};

static const char items[] = "7\r\n123\r\nTNXO\r\nalpha\r\nBeta\xc2\xa0\xe3\x80\x80GAMMA\rdelta\n"
                            "abcdefghijklmnopqrstuvwxyz\n\n  RIS\xc3\x89\n";

static void check_items(struct reader *reader)
{
    uint32_t first = 0, second = 0;
    char letters[4];
    struct words words = {0};
    assert_true(read_number(reader, &number, &first) && read_number(reader, &number, &second));
    assert_int_equal(first, 7);
    assert_int_equal(second, 123);
    assert_true(read_row(reader, &row, letters));
    assert_memory_equal(letters, "TNXO", 4);

    assert_false(read_words(reader, &word, 6, &words));
    static const char expected[] = "ALPHA\0BETA\0GAMMA\0DELTA\0ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    assert_int_equal(words.count, 5);
    assert_memory_equal(words.letters, expected, sizeof expected);
    assert_error_at(reader->error, 9, 3, "found \"RIS\xc3\x89\"");
    words_free(&words);
}

TEST(a_block_may_end_at_any_byte)
{
    static char input[2 * READER_BLOCK];
    // The first read is the source's, in search of a byte order mark.
    const size_t first_read = sizeof((struct source *)NULL)->raw;
    const size_t ends[] = {first_read, first_read + READER_BLOCK};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        for (size_t padding = ends[i] - sizeof items; padding <= ends[i]; padding++) {
            name_case("a block that ends after %zu bytes of the items", ends[i] - padding);
            memset(input, ' ', padding);
            memcpy(input + padding, items, sizeof items);
            struct error error = {0};
            struct reader reader;
            reader_from_memory(&reader, input, padding + strlen(items), &error);
            check_items(&reader);
            reader_close(&reader);
        }
    }
}

// A datagram comes in a read of its own, so two of them split the bytes at a chosen place.
static void check_every_split(const char *bytes, size_t length)
{
    alarm(60); // a reader that waits for more is to fail its test, and not hang it
    for (size_t split = 1; split < length; split++) {
        name_case("a read that ends after %zu of %zu bytes", split, length);
        int ends[2];
        assert_int_equal(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends), 0);
        assert_int_equal(write(ends[1], bytes, split), split);
        assert_int_equal(write(ends[1], bytes + split, length - split), length - split);
        struct error error = {0};
        struct reader reader;
        reader_from_memory(&reader, NULL, 0, &error);
        reader.source.descriptor = ends[0];
        check_items(&reader);
        reader_close(&reader);
        close(ends[1]);
    }
}

TEST(a_read_may_end_at_any_byte_in_any_encoding)
{
    char bytes[2 * sizeof items + 4];
    check_every_split(bytes, (size_t)snprintf(bytes, sizeof bytes, "\xef\xbb\xbf%s", items));

    static const uint_least16_t units[] =
        u"\ufeff7\r\n123\r\nTNXO\r\nalpha\r\nBeta\u00a0\u3000GAMMA\rdelta\n"
        u"abcdefghijklmnopqrstuvwxyz\n\n  RIS\u00c9\n";
    char little_endian[sizeof units], big_endian[sizeof units];
    size_t length = 0;
    for (const uint_least16_t *unit = units; *unit; unit++, length += 2) {
        char low = (char)(*unit & 0xff);
        char high = (char)(*unit >> 8);
        little_endian[length] = low;
        little_endian[length + 1] = high;
        big_endian[length] = high;
        big_endian[length + 1] = low;
    }
    check_every_split(little_endian, length);
    check_every_split(big_endian, length);
}

// Nothing more is written to the pipe, so a read past the line would wait for the alarm.
TEST(typed_input_ends_with_its_last_line)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    alarm(60);
    assert_int_equal(write(ends[1], "7 \n", 3), 3);
    struct error error = {0};
    struct reader reader;
    uint32_t value = 0;
    reader_from_memory(&reader, NULL, 0, &error);
    reader.source.descriptor = ends[0];
    reader.source.is_typed = true;
    assert_true(read_first_number(&reader, &number, &value) && read_end(&reader));
    assert_int_equal(value, 7);
    assert_false(failed(&error));
    reader_close(&reader);
    close(ends[1]);
}

TEST(surrogates_are_joined_or_replaced)
{
    // A pair, a lone low half, a lone high half before "A", and half a unit.
    static const char input[] = "\xfe\xff\xd8\x3d\xde\x00\xde\x00\xd8\x3d\x00\x41\x00";
    static const char expected[] = u8"\U0001f600\ufffd\ufffdA\ufffd";
    struct error error = {0};
    struct reader reader;
    reader_from_memory(&reader, input, sizeof input - 1, &error);
    struct token token = reader_peek(&reader);
    assert_int_equal(token.length, strlen(expected));
    assert_memory_equal(token.bytes, expected, token.length);
    reader_close(&reader);
}

// From Unicode's list of White_Space, and then the characters of no width.
TEST(every_unicode_space_separates_items)
{
    static const uint_least16_t spaces[] = {0x85,   0xa0,   0x1680, 0x2000, 0x2001, 0x2002, 0x2003,
                                            0x2004, 0x2005, 0x2006, 0x2007, 0x2008, 0x2009, 0x200a,
                                            0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0x180e, 0x200b,
                                            0x200c, 0x200d, 0x2060, 0xfeff};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        name_case("U+%04X between 1 and 2, in UTF-16", (unsigned)spaces[i]);
        const char input[] = {
            '\xfe', '\xff', 0, '1', (char)(spaces[i] >> 8), (char)(spaces[i] & 0xff), 0, '2'};
        struct error error = {0};
        struct reader reader;
        uint32_t first = 0, second = 0;
        reader_from_memory(&reader, input, sizeof input, &error);
        assert_true(read_number(&reader, &number, &first) &&
                    read_number(&reader, &number, &second));
        assert_int_equal(first, 1);
        assert_int_equal(second, 2);
        reader_close(&reader);
    }
}

TEST(columns_count_bytes_across_blocks)
{
    static char input[3 * READER_BLOCK];
    memset(input, ' ', sizeof input);
    input[0] = '\n';
    input[sizeof input - 1] = 'x';
    struct error error = {0};
    struct reader reader;
    uint32_t value;
    reader_from_memory(&reader, input, sizeof input, &error);
    assert_false(read_number(&reader, &number, &value));
    assert_error_at(&error, 2, sizeof input - 1, "found \"x\"");
    reader_close(&reader);
}

// The search for a heading reads on past the first token, and so past the block that held it.
TEST(a_bad_first_token_is_quoted_though_its_line_is_longer_than_a_block)
{
    static char input[3 * READER_BLOCK];
    snprintf(input, sizeof input, "Oops%*s", 2 * READER_BLOCK, "more");
    struct error error = {0};
    struct reader reader;
    uint32_t value;
    reader_from_memory(&reader, input, strlen(input), &error);
    assert_false(read_first_number(&reader, &number, &value));
    assert_error_at(&error, 1, 1, "found \"Oops\"");
    reader_close(&reader);
}

TEST(bad_numbers_are_refused)
{
    const char *const inputs[] = {"\n-1", "\n+1", "\n1.0", "\n1x", "\n\x1a 1"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct error error = {0};
        struct reader reader;
        uint32_t value;
        name_case("the input:%s", inputs[i]);
        reader_from_memory(&reader, inputs[i], strlen(inputs[i]), &error);
        assert_false(read_number(&reader, &number, &value));
        assert_error_at(&error, 2, 1, "expected a number (0 to 1000)");
        reader_close(&reader);
    }
}

RUN_TESTS(cmocka_unit_test(every_unicode_space_separates_items),
          cmocka_unit_test(a_block_may_end_at_any_byte),
          cmocka_unit_test(a_read_may_end_at_any_byte_in_any_encoding),
          cmocka_unit_test(typed_input_ends_with_its_last_line),
          cmocka_unit_test(surrogates_are_joined_or_replaced),
          cmocka_unit_test(columns_count_bytes_across_blocks),
          cmocka_unit_test(a_bad_first_token_is_quoted_though_its_line_is_longer_than_a_block),
          cmocka_unit_test(bad_numbers_are_refused))
