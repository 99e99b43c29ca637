// Whole lists: the search word by word and the harvest of a trie, against each other and the
// oracle.
#include "support.h"

#include "boggle/wordlist/finder.h"
#include "oracle.h"

enum { LIST = 150 };

static struct lexicon *new_lexicon(const struct words *words)
{
    struct lexicon *lexicon = allocate(words->fault, 1, sizeof *lexicon);
    lexicon->words = words;
    return lexicon;
}

static void free_lexicon(struct lexicon *lexicon)
{
    lexicon_free(lexicon);
    free(lexicon);
}

static void check_found(const struct words *words, const struct found *found,
                        const struct grid *grid)
{
    uint64_t score = 0;
    for (size_t i = 0; i < found->count; i++)
        score += oracle_points(word_at(words, found->words[i]));
    assert_int_equal(found->score, score);
    for (size_t index = 0; index < words->count; index++) {
        size_t times = 0;
        for (size_t i = 0; i < found->count; i++)
            times += strcmp(word_at(words, found->words[i]), word_at(words, index)) == 0;
        assert_int_equal(times, oracle_has_word(grid, word_at(words, index), false));
    }
}

TEST(both_searches_find_what_the_oracle_finds)
{
    static const char *const alphabets[] = {"ABCD", "AQUqZ", "AEIOqRSTZ",
                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    static const size_t sizes[][2] = {{4, 4}, {4, 4}, {1, 9}, {5, 5}, {3, 2}, {8, 8}, {2, 8}};
    struct rng rng = {1};
    for (size_t round = 0; round < 84; round++) {
        struct fault fault = {0};
        struct words words = {.fault = &fault};
        struct grid grid;
        const size_t *size = sizes[round % COUNT_OF(sizes)];
        random_grid(&rng, &grid, size[0], size[1], alphabets[round % COUNT_OF(alphabets)]);
        while (words.count < LIST) {
            char word[20];
            random_word(&rng, &grid, rng_between(&rng, 1, 8), word);
            words_add(&words, word, strlen(word));
        }
        struct lexicon *lexicon = new_lexicon(&words);
        assert_true(lexicon_search(lexicon, &grid));
        assert_null(lexicon->harvester);
        check_found(&words, &lexicon->found, &grid);

        lexicon->harvester = harvester_new(&words);
        assert_false(harvest(lexicon->harvester, &grid, 0, &lexicon->found));
        assert_true(harvest(lexicon->harvester, &grid, UINT64_MAX, &lexicon->found));
        check_found(&words, &lexicon->found, &grid);
        free_lexicon(lexicon);
        words_free(&words);
    }
}

TEST(a_board_scores_the_same_after_255_and_65535_others)
{
    struct fault fault = {0};
    struct words words = {.fault = &fault};
    struct grid grid, other;
    words_add(&words, "TAXES", 5);
    words_add(&words, "RISE", 4);
    set_grid(&grid, "TNXO/AAEI/IOSR/BFRH");
    set_grid(&other, "BB/BB");
    struct lexicon *lexicon = new_lexicon(&words);
    const size_t gaps[] = {1000, 254, 255, 256, 65535};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        for (size_t board = 0; board < gaps[i]; board++)
            assert_true(lexicon_search(lexicon, &other));
        assert_true(lexicon_search(lexicon, &grid));
        assert_non_null(lexicon->harvester);
        assert_int_equal(lexicon->found.score, 3);
    }
    free_lexicon(lexicon);
    words_free(&words);
}

TEST(a_board_of_one_letter_falls_back_from_the_trie)
{
    struct fault fault = {0};
    struct words words = {.fault = &fault};
    struct grid grid;
    for (size_t length = 3; length <= 40; length++)
        words_add(&words, "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", length);
    struct lexicon *lexicon = new_lexicon(&words);
    for (size_t round = 0; round < 40; round++) {
        size_t side = 4 + round % 3;
        random_grid(&(struct rng){0}, &grid, side, side, "A");
        assert_true(lexicon_search(lexicon, &grid));
        assert_int_equal(lexicon->found.count, side * side - 2);
    }
    assert_non_null(lexicon->harvester);
    free_lexicon(lexicon);
    words_free(&words);
}

RUN_TESTS(cmocka_unit_test(both_searches_find_what_the_oracle_finds),
          cmocka_unit_test(a_board_scores_the_same_after_255_and_65535_others),
          cmocka_unit_test(a_board_of_one_letter_falls_back_from_the_trie))
