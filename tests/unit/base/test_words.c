// Word lists, and sets of their words.
#include "support.h"

#include "base/word_set.h"
#include "base/words.h"

TEST(words_are_removed_and_shortened_in_place)
{
    struct words words = {0};
    const char *const given[] = {"one", "two", "three", "Four", "five"};
    for (size_t i = 0; i < COUNT_OF(given); i++)
        words_add(&words, given[i], strlen(given[i]));
    words_remove(&words, 1, 2);
    words_shorten(&words, 1, 1, 2);

    char copy[WORD_LIMIT + 1];
    assert_int_equal(words.count, 3);
    assert_string_equal(word_at(&words, 0), "one");
    assert_string_equal(word_in_capitals(&words, 1, copy), "FR");
    assert_string_equal(word_at(&words, 2), "five");
    assert_int_equal(word_length(&words, 2), 4);
    words_free(&words);
}

TEST(a_set_knows_each_spelling_once_as_it_grows)
{
    enum { SPELLINGS = 3000 };
    struct words words = {0};
    struct word_set set = {0};
    for (int copy = 0; copy < 2; copy++) {
        for (int spelling = 0; spelling < SPELLINGS; spelling++) {
            char word[40];
            int width = spelling % 30; // so that many words differ only after their first bytes
            words_add(&words, word, (size_t)snprintf(word, sizeof word, "%*d", width, spelling));
        }
    }
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < words.count; i++) {
            bool is_first_copy = i < SPELLINGS;
            name_case("word %zu, \"%s\", after %d clearings", i, word_at(&words, i), round);
            assert_int_equal(word_set_add(&set, &words, i), is_first_copy);
        }
        word_set_clear(&set);
    }
    word_set_free(&set);
    words_free(&words);
}

RUN_TESTS(cmocka_unit_test(words_are_removed_and_shortened_in_place),
          cmocka_unit_test(a_set_knows_each_spelling_once_as_it_grows))
