// Whole lists: the search word by word and the two trie searches, against the oracle.
#include "support.h"

#include "boggle/wordlist/big_board.h"
#include "boggle/wordlist/finder.h"
#include "boggle/wordlist/trie_search.h"
#include "oracle.h"

enum { LIST = 150 };

// Each word that is on the board must have been found once, and no other.
static void check_found(const char *search, const struct words *words, const struct found *found,
                        const struct board *board)
{
    uint64_t score = 0;
    for (size_t i = 0; i < found->count; i++)
        score += oracle_points(word_at(words, found->words[i]));
    for (size_t index = 0; index < words->count; index++) {
        const char *word = word_at(words, index);
        size_t times = 0;
        for (size_t i = 0; i < found->count; i++)
            if (strcmp(word_at(words, found->words[i]), word) == 0)
                times++;
        name_case("%s, for %s on the board %s", search, word, board_text(board));
        assert_int_equal(times, oracle_has_word(board, word, false) ? 1 : 0);
    }
    name_case("%s, on the board %s", search, board_text(board));
    assert_int_equal(found->score, score);
}

// Each search by itself, and then whichever the finder picks, before and after other boards.
static void check_searches(const struct words *words, const struct board *board,
                           const struct board *other)
{
    struct finder finder = {.words = words};
    for (int round = 0; round < 2; round++) {
        assert_true(find_words(&finder, board));
        check_found("find_words", words, &finder.found, board);
        for (int i = 0; i < 20; i++)
            assert_true(find_words(&finder, other));
    }

    struct trie trie = {0};
    struct found *found = &finder.found;
    trie_build(&trie, words);
    clear_found(found);
    assert_false(search_big_board(&trie, board, 0, found));
    clear_found(found);
    assert_true(search_big_board(&trie, board, UINT64_MAX, found));
    check_found("search_big_board", words, found, board);
    if (cell_count(board) <= SMALL_BOARD_CELLS) {
        struct trie_search *search = trie_search_new();
        assert_false(search_small_board(search, &trie, board, 0, found));
        clear_found(found);
        assert_true(search_small_board(search, &trie, board, UINT64_MAX, found));
        check_found("search_small_board", words, found, board);
        free(search);
    }
    free(trie.nodes);
    finder_free(&finder);
}

static void check_random_list(struct rng *rng, struct shape shape, const char *alphabet)
{
    struct words words = {0};
    struct board board, other;
    random_board(rng, &board, shape.rows, shape.columns, alphabet);
    random_board(rng, &other, shape.rows, shape.columns, alphabet);
    while (words.count < LIST) {
        char word[20];
        const struct board *followed = rng_one_in(rng, 4) ? &other : &board;
        random_word(rng, followed, rng_between(rng, 1, 8), word);
        words_add(&words, word, strlen(word));
    }
    check_searches(&words, &board, &other);
    words_free(&words);
}

TEST(every_search_finds_what_the_oracle_finds_on_boards_of_any_shape)
{
    static const char *const alphabets[] = {"ABCD", "AQUqZB", "AEIOqRSTZ",
                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    static const struct shape shapes[] = {{4, 4},  {4, 4},  {1, 9},  {5, 5}, {3, 2},
                                          {8, 8},  {2, 8},  {4, 4},  {9, 9}, {2, 64},
                                          {64, 2}, {5, 13}, {20, 17}};
    struct rng rng = {.state = 1};
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < COUNT_OF(shapes); i++)
            for (size_t j = 0; j < COUNT_OF(alphabets); j++)
                check_random_list(&rng, shapes[i], alphabets[j]);
}

TEST(a_board_of_one_letter_has_every_word_that_fits)
{
    struct words words = {0};
    struct board board;
    for (size_t length = 3; length <= 40; length++)
        words_add(&words, "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", length);
    struct finder finder = {.words = &words};
    for (size_t round = 0; round < 14; round++) { // enough boards for the trie to be built
        for (size_t side = 4; side <= 6; side++) {
            random_board(&(struct rng){0}, &board, side, side, "A");
            name_case("a board of side %zu, in round %zu", side, round);
            assert_true(find_words(&finder, &board));
            assert_int_equal(finder.found.count, side * side - 2);
        }
    }
    finder_free(&finder);
    words_free(&words);
}

// Here every path goes on, and leaves other choices behind it, so the stack of open paths grows to
// about four fifths of the most that any board could need.
TEST(the_stack_of_the_trie_search_holds_the_longest_paths_of_the_largest_board)
{
    struct words words = {0};
    struct board board;
    char word[SMALL_BOARD_CELLS];
    words_add(&words, memset(word, 'A', sizeof word), sizeof word);
    random_board(&(struct rng){0}, &board, 8, 8, "A");
    struct trie trie = {0};
    trie_build(&trie, &words);
    struct trie_search *search = trie_search_new();
    struct found found = {.words = (uint32_t[2]){0}, .is_found = (bool[1]){false}};
    assert_false(search_small_board(search, &trie, &board, 1000000, &found));
    assert_int_equal(found.count, 1);
    free(search);
    free(trie.nodes);
    words_free(&words);
}

// On a board of five letters, most words of those letters need a DFS. A few such boards cost more
// than the trie does, however long the list is.
TEST(a_list_of_millions_of_letters_gets_its_trie_within_a_few_hard_boards)
{
    enum { WORDS = 500000, LETTERS = 8, BOARDS = 8 };
    struct rng rng = {.state = 1};
    struct words words = {0};
    while (words.count < WORDS) {
        char word[LETTERS];
        for (size_t i = 0; i < LETTERS; i++)
            word[i] = (char)('A' + rng_below(&rng, 5));
        words_add(&words, word, LETTERS);
    }
    struct board board;
    set_board(&board, "ABCD/EABC/DEAB/CDEA");
    struct finder finder = {.words = &words};
    for (size_t i = 0; i < BOARDS; i++)
        assert_true(find_words(&finder, &board));
    assert_non_null(finder.trie_search);
    finder_free(&finder);
    words_free(&words);
}

RUN_TESTS(
    cmocka_unit_test(a_list_of_millions_of_letters_gets_its_trie_within_a_few_hard_boards),
    cmocka_unit_test(the_stack_of_the_trie_search_holds_the_longest_paths_of_the_largest_board),
    cmocka_unit_test(every_search_finds_what_the_oracle_finds_on_boards_of_any_shape),
    cmocka_unit_test(a_board_of_one_letter_has_every_word_that_fits))
