// The fast path reads what the general one would, and leaves the reader at the same position.
#include "support.h"

TEST(lines_of_any_length_and_ending_give_their_words)
{
    static const struct field word = {.name = "a word", .gap = "\n"};
    static const char *const odd_gaps[] = {"\n", "\r\n", "\r", "\n\n", " \n", "\r\n\r\n", " "};
    static const unsigned odd_lines[] = {1, 1, 1, 2, 1, 2, 0};
    struct rng rng = {1};
    for (size_t round = 0; round < 600; round++) {
        struct text input = {0}, expected = {0};
        size_t count = rng_between(&rng, 1, 60), longest = (size_t[]){2, 16, WORD_LIMIT}[round % 3];
        uint64_t line = 1;
        for (size_t i = 0; i <= count; i++) { // one more than will be read
            size_t gap =
                i < count && rng_one_in(&rng, 20) ? rng_below(&rng, COUNT_OF(odd_gaps)) : round % 2;
            text_put(&input, odd_gaps[gap]);
            line += i < count ? odd_lines[gap] : 0;
            for (size_t length = rng_between(&rng, 1, longest); length > 0; length--) {
                char letter = (char)('A' + rng_below(&rng, ALPHABET));
                text_print(&input, "%c", length % 2 ? letter : letter | CASE_BIT);
                text_add(&expected, &letter, i < count);
            }
            text_add(&expected, "", i < count);
        }
        text_put(&input, odd_gaps[round % 2]);

        struct error error = {0};
        struct reader reader;
        struct words words = {0};
        reader_from_memory(&reader, input.bytes, input.length, &error);
        reader_peek_byte(&reader);
        assert_true(read_words(&reader, &word, count, &words));
        assert_int_equal(words.count, count);
        assert_int_equal(words.starts[count], expected.length);
        assert_memory_equal(words.letters, expected.bytes, expected.length);
        assert_int_equal(reader.line, line);
        assert_true(reader_take_line_end(&reader));
        assert_true(is_word(reader_peek(&reader)));
        reader_close(&reader);
        words_free(&words);
        text_free(&input);
        text_free(&expected);
    }
}

RUN_TESTS(cmocka_unit_test(lines_of_any_length_and_ending_give_their_words))
