// The fast path reads what the general one would, and leaves the reader at the same position.
#include "support.h"

// What comes between two words. The first two are the usual ones.
static const struct gap {
    const char *bytes;
    unsigned lines;
} gaps[] = {
    {.bytes = "\n", .lines = 1},   {.bytes = "\r\n", .lines = 1}, {.bytes = "\r", .lines = 1},
    {.bytes = "\n\n", .lines = 2}, {.bytes = " \n", .lines = 1},  {.bytes = "\r\n\r\n", .lines = 2},
    {.bytes = " ", .lines = 0},
};

// Adds a word in mixed case to the input, and in capitals to the expected list.
static void add_word(struct rng *rng, size_t longest, struct text *input, struct words *expected)
{
    char word[WORD_LIMIT];
    size_t length = rng_between(rng, 1, longest);
    for (size_t i = 0; i < length; i++) {
        word[i] = (char)('A' + rng_below(rng, ALPHABET));
        text_print(input, "%c", rng_one_in(rng, 2) ? word[i] : word[i] | CASE_BIT);
    }
    words_add(expected, word, length);
}

// Reads a list whose gaps are nearly all the usual one. One more word follows, and must be left.
static void check_list(struct rng *rng, const struct gap *usual, size_t longest)
{
    static const struct field field = {.name = "a word", .gap = "\n"};
    struct text input = {0};
    struct words expected = {0};
    size_t count = rng_between(rng, 1, 60);
    uint64_t last_line = 1;
    while (expected.count < count) {
        const struct gap *gap = rng_one_in(rng, 20) ? &gaps[rng_below(rng, COUNT_OF(gaps))] : usual;
        text_put(&input, gap->bytes);
        last_line += gap->lines;
        add_word(rng, longest, &input, &expected);
    }
    text_print(&input, "%sLEFT%s", usual->bytes, usual->bytes);
    name_case("%zu words of the input:%s", count, as_string(&input));

    struct error error = {0};
    struct reader reader;
    struct words words = {0};
    reader_from_memory(&reader, input.bytes, input.length, &error);
    reader_peek_byte(&reader); // which fills the block
    assert_true(read_words(&reader, &field, count, &words));
    assert_int_equal(words.count, count);
    for (size_t i = 0; i < expected.count; i++) {
        assert_string_equal(word_at(&words, i), word_at(&expected, i));
        assert_int_equal(word_length(&words, i), word_length(&expected, i));
    }
    assert_int_equal(reader.line, last_line);
    assert_true(reader_take_line_end(&reader));
    assert_memory_equal(reader_peek(&reader).bytes, "LEFT", 4);
    reader_close(&reader);
    words_free(&words);
    words_free(&expected);
    text_free(&input);
}

TEST(lines_of_any_length_and_ending_give_their_words)
{
    static const size_t longest[] = {2, 16, WORD_LIMIT};
    struct rng rng = {.state = 1};
    for (const struct gap *usual = gaps; usual < gaps + 2; usual++)
        for (size_t i = 0; i < COUNT_OF(longest); i++)
            for (int round = 0; round < 100; round++)
                check_list(&rng, usual, longest[i]);
}

RUN_TESTS(cmocka_unit_test(lines_of_any_length_and_ending_give_their_words))
