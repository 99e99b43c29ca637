// The one-word searches of the judge formats, against the oracle and under the board's symmetries.
#include "support.h"

#include "boggle/solve/search.h"
#include "oracle.h"

static const char *const alphabets[] = {"AB", "ABC", "AAABCD", "ABCDEFG", "AEIOQUSTZ"};

TEST(has_word_agrees_with_the_oracle)
{
    struct rng rng = {1};
    size_t found = 0;
    for (size_t round = 0; round < 6000; round++) {
        struct board board;
        char word[20];
        random_board(&rng, &board, 4, 4, alphabets[round % COUNT_OF(alphabets)]);
        random_word(&rng, &board, rng_between(&rng, 1, round % COUNT_OF(alphabets) ? 17 : 12),
                    word);
        struct bitboard bitboard = bitboard_of(&board);
        bool expected = oracle_has_word(&board, word, false);
        assert_int_equal(has_word(&bitboard, word), expected);
        found += expected;
    }
    assert_true(found > 1500 && found < 4500);
}

TEST(has_word_with_reuse_agrees_with_the_oracle)
{
    struct rng rng = {2};
    for (size_t round = 0; round < 5000; round++) {
        struct board board;
        char word[12];
        random_board(&rng, &board, 5, 5, alphabets[2 + round % 3]);
        random_word(&rng, &board, rng_between(&rng, 1, 10), word);
        struct bitboard bitboard = bitboard_of(&board);
        assert_int_equal(has_word_with_reuse(&bitboard, word), oracle_has_word(&board, word, true));
    }
}

// Alternating the two reflections goes through all eight rotations and mirrors.
static void reflect(struct board *board, bool on_diagonal)
{
    char before[25];
    size_t side = board->rows;
    memcpy(before, board->tiles, sizeof before);
    for (size_t row = 0; row < side; row++)
        for (size_t column = 0; column < side; column++)
            board->tiles[row * side + column] =
                before[on_diagonal ? column * side + row : row * side + side - 1 - column];
}

static bool is_on(const struct board *board, const char *word)
{
    struct bitboard bitboard = bitboard_of(board);
    return board->rows == 4 ? has_word(&bitboard, word) : has_word_with_reuse(&bitboard, word);
}

TEST(turning_or_mirroring_the_board_changes_nothing)
{
    struct rng rng = {3};
    for (size_t round = 0; round < 600; round++) {
        struct board board = {0};
        char word[20];
        size_t side = round % 3 ? 4 : 5;
        random_board(&rng, &board, side, side, side == 5 ? "ABCDE" : alphabets[round % 2]);
        random_word(&rng, &board, rng_between(&rng, 11, 16), word);
        bool first = is_on(&board, word);
        for (int turn = 0; turn < 8; turn++) {
            reflect(&board, turn % 2);
            assert_int_equal(is_on(&board, word), first);
        }
    }
}

// These use up the board, so the search backtracks far enough to lean on its memo.
TEST(every_path_through_all_the_cells_is_found)
{
    static const char *const paths[] = {"0123765489abfedc", "048cd95126aefb73"};
    struct rng rng = {4};
    for (size_t round = 0; round < 800; round++) {
        struct board board;
        char word[17] = "";
        random_board(&rng, &board, 4, 4, round % 2 ? "AB" : "AAAAB");
        size_t cells[16];
        for (size_t i = 0; i < 16; i++) {
            cells[i] = strtoul((char[]){paths[round / 2 % 2][i], '\0'}, NULL, 16);
            word[i] = board.tiles[cells[i]];
        }
        assert_true(oracle_is_path(&board, word, false, cells, 16));
        assert_true(is_on(&board, word));
    }
}

RUN_TESTS(cmocka_unit_test(has_word_agrees_with_the_oracle),
          cmocka_unit_test(has_word_with_reuse_agrees_with_the_oracle),
          cmocka_unit_test(turning_or_mirroring_the_board_changes_nothing),
          cmocka_unit_test(every_path_through_all_the_cells_is_found))
