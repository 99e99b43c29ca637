// The search for one word's path on any board.
#include "support.h"

#include "boggle/solve/path.h"
#include "oracle.h"

// A path that is found must also be a legal one.
static void assert_result(const struct board *board, const char *word, bool may_reuse,
                          enum path_result expected)
{
    static struct path_search *path_search;
    if (!path_search)
        path_search = path_search_new(CELL_LIMIT);
    struct path path;
    name_case("%s, %s reuse, on the board %s", word, may_reuse ? "with" : "without",
              board_text(board));
    path_search_use(path_search, board, 1 << 25);
    assert_int_equal(find_path(path_search, word, may_reuse, &path), expected);
    if (expected == PATH_FOUND)
        assert_true(oracle_is_path(board, word, may_reuse, path.cells, path.length));
}

TEST(paths_are_legal_and_exist_when_the_oracle_says)
{
    static const char *const alphabets[] = {"AB", "ABC", "QUq", "AAqUB", "ABCDE"};
    struct rng rng = {.state = 1};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        for (size_t round = 0; round < 1600; round++) {
            struct board board;
            char word[32];
            bool may_reuse = rng_one_in(&rng, 7);
            size_t rows = rng_between(&rng, 1, 5);
            size_t columns = rng_between(&rng, 1, 5);
            random_board(&rng, &board, rows, columns, alphabets[i]);
            random_word(&rng, &board, rng_between(&rng, 1, may_reuse ? 6 : 10), word);
            bool is_there = oracle_has_word(&board, word, may_reuse);
            assert_result(&board, word, may_reuse, is_there ? PATH_FOUND : PATH_ABSENT);
        }
    }
}

TEST(the_longest_word_is_followed_to_the_last_column)
{
    struct rng rng = {.state = 2};
    struct board board;
    char word[WORD_LIMIT + 1] = "";
    random_board(&rng, &board, SIDE_LIMIT, SIDE_LIMIT, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (size_t i = 0; i < WORD_LIMIT; i++) {
        size_t row = i / SIDE_LIMIT, column = i % SIDE_LIMIT;
        word[i] = board.tiles[row * SIDE_LIMIT + (row % 2 ? SIDE_LIMIT - 1 - column : column)];
    }
    assert_result(&board, word, false, PATH_FOUND);
}

// Stripes give 3^40 ways to reach an ending that needs one cell twice.
TEST(a_real_word_cannot_be_made_to_explode)
{
    static const char word[] = "PNEUMONOULTRAMICROSCOPICSILICOVOLCANOCONIOSIS";
    const size_t last_s = strlen(word) - 3;
    struct board board = {.rows = SIDE_LIMIT, .columns = SIDE_LIMIT};
    for (size_t row = 0; row < SIDE_LIMIT; row++)
        memset(board.tiles + row * SIDE_LIMIT, row <= last_s + 1 ? word[row] : 'X', SIDE_LIMIT);
    for (size_t column = 0; column < SIDE_LIMIT; column++)
        board.tiles[last_s * SIDE_LIMIT + column] = column % 4 ? 'X' : 'S';
    assert_result(&board, word, true, PATH_FOUND);
    assert_result(&board, word, false, PATH_ABSENT);
}

// ABA is tried from each of 512 A's, and fails since its B touches no second A.
TEST(an_easy_word_costs_none_of_the_budget_however_big_the_board)
{
    struct board board = {.rows = SIDE_LIMIT, .columns = SIDE_LIMIT};
    for (size_t cell = 0; cell < CELL_LIMIT; cell++)
        board.tiles[cell] = (char)(cell / SIDE_LIMIT % 2 ? 'X' : "ABXX"[cell % 4]);
    struct path_search *path_search = path_search_new(CELL_LIMIT);
    struct path path;
    path_search_use(path_search, &board, 1);
    assert_int_equal(find_path(path_search, "ABA", false, &path), PATH_ABSENT);

    set_board(&board, "AXAA/XXAA/AAAA/AAAA"); // one A is walled off
    path_search_use(path_search, &board, 1);
    assert_int_equal(find_path(path_search, "AAAAAAAAAAAAA", false, &path), PATH_GAVE_UP);
    free(path_search);
}

// The hard word needs under 200,000 steps, and each AA leaves 62 of its 64 free steps unused.
TEST(a_word_cannot_use_the_free_steps_that_earlier_words_have_left)
{
    static const char hard_word[] = "AAAAAAAAAAAAA"; // one of the board's 13 A's is walled off
    struct board board;
    struct path path;
    struct path_search *path_search = path_search_new(CELL_LIMIT);
    set_board(&board, "AXAA/XXAA/AAAA/AAAA");
    path_search_use(path_search, &board, 200000);
    assert_int_equal(find_path(path_search, hard_word, false, &path), PATH_ABSENT);

    path_search_use(path_search, &board, 1);
    for (int i = 0; i < 4000; i++)
        assert_int_equal(find_path(path_search, "AA", false, &path), PATH_FOUND);
    assert_int_equal(find_path(path_search, hard_word, false, &path), PATH_GAVE_UP);
    free(path_search);
}

RUN_TESTS(cmocka_unit_test(a_word_cannot_use_the_free_steps_that_earlier_words_have_left),
          cmocka_unit_test(an_easy_word_costs_none_of_the_budget_however_big_the_board),
          cmocka_unit_test(paths_are_legal_and_exist_when_the_oracle_says),
          cmocka_unit_test(the_longest_word_is_followed_to_the_last_column),
          cmocka_unit_test(a_real_word_cannot_be_made_to_explode))
