// Whole lists: the search word by word and the trie search, against the oracle.
#include "support.h"

#include "boggle/wordlist/finder.h"
#include "oracle.h"

enum { LIST = 150 };

static void check_found(const struct words *words, const struct found *found,
                        const struct board *board)
{
    uint64_t score = 0;
    for (size_t i = 0; i < found->count; i++)
        score += oracle_points(word_at(words, found->words[i]));
    assert_int_equal(found->score, score);
    for (size_t index = 0; index < words->count; index++) {
        size_t times = 0;
        for (size_t i = 0; i < found->count; i++)
            times += strcmp(word_at(words, found->words[i]), word_at(words, index)) == 0;
        assert_int_equal(times, oracle_has_word(board, word_at(words, index), false));
    }
}

TEST(both_searches_find_what_the_oracle_finds)
{
    static const char *const alphabets[] = {"ABCD", "AQUqZ", "AEIOqRSTZ",
                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    static const size_t sizes[][2] = {{4, 4}, {4, 4}, {1, 9}, {5, 5}, {3, 2}, {8, 8}, {2, 8}};
    struct rng rng = {1};
    for (size_t round = 0; round < 84; round++) {
        struct words words = {0};
        struct board board;
        const size_t *size = sizes[round % COUNT_OF(sizes)];
        random_board(&rng, &board, size[0], size[1], alphabets[round % COUNT_OF(alphabets)]);
        while (words.count < LIST) {
            char word[20];
            random_word(&rng, &board, rng_between(&rng, 1, 8), word);
            words_add(&words, word, strlen(word));
        }
        struct finder finder = {.words = &words};
        assert_true(find_words(&finder, &board));
        assert_null(finder.trie_search);
        check_found(&words, &finder.found, &board);

        finder.trie_search = trie_search_new(&words);
        assert_false(search_trie(finder.trie_search, &board, 0, &finder.found));
        assert_true(search_trie(finder.trie_search, &board, UINT64_MAX, &finder.found));
        check_found(&words, &finder.found, &board);
        finder_free(&finder);
        words_free(&words);
    }
}

TEST(a_board_scores_the_same_after_others)
{
    struct words words = {0};
    struct board board, other;
    words_add(&words, "TAXES", 5);
    words_add(&words, "RISE", 4);
    set_board(&board, "TNXO/AAEI/IOSR/BFRH");
    set_board(&other, "BB/BB");
    struct finder finder = {.words = &words};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 100; i++)
            assert_true(find_words(&finder, &other));
        assert_true(find_words(&finder, &board));
        assert_non_null(finder.trie_search);
        assert_int_equal(finder.found.score, 3);
    }
    finder_free(&finder);
    words_free(&words);
}

TEST(a_board_of_one_letter_falls_back_from_the_trie)
{
    struct words words = {0};
    struct board board;
    for (size_t length = 3; length <= 40; length++)
        words_add(&words, "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", length);
    struct finder finder = {.words = &words};
    for (size_t round = 0; round < 40; round++) {
        size_t side = 4 + round % 3;
        random_board(&(struct rng){0}, &board, side, side, "A");
        assert_true(find_words(&finder, &board));
        assert_int_equal(finder.found.count, side * side - 2);
    }
    assert_non_null(finder.trie_search);
    finder_free(&finder);
    words_free(&words);
}

RUN_TESTS(cmocka_unit_test(both_searches_find_what_the_oracle_finds),
          cmocka_unit_test(a_board_scores_the_same_after_others),
          cmocka_unit_test(a_board_of_one_letter_falls_back_from_the_trie))
