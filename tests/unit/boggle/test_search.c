// The one-word searches of the judge formats, against the oracle and under the board's symmetries.
#include "support.h"

#include "boggle/solve/search.h"
#include "oracle.h"

// Random boards of a side and of some letters, and words of up to so many letters on them.
struct family {
    size_t side;
    const char *letters;
    size_t longest;
};

// As in the judge formats, a word may reuse cells on a board of side 5, and not on one of side 4.
static bool is_on(const struct board *board, const char *word)
{
    struct bitboard bitboard = bitboard_of(board);
    name_case("%s on the board %s", word, board_text(board));
    return board->rows == 4 ? has_word(&bitboard, word) : has_word_with_reuse(&bitboard, word);
}

// Returns how many of the words are on their boards.
static size_t check_with_oracle(struct rng *rng, struct family family, size_t words)
{
    size_t found = 0;
    for (size_t i = 0; i < words; i++) {
        struct board board;
        char word[20];
        random_board(rng, &board, family.side, family.side, family.letters);
        random_word(rng, &board, rng_between(rng, 1, family.longest), word);
        bool expected = oracle_has_word(&board, word, family.side == 5);
        assert_int_equal(is_on(&board, word), expected);
        if (expected)
            found++;
    }
    return found;
}

TEST(has_word_agrees_with_the_oracle)
{
    static const struct family families[] = {
        {.side = 4, .letters = "AB", .longest = 12}, // the oracle is slow on longer ones
        {.side = 4, .letters = "ABC", .longest = 17},
        {.side = 4, .letters = "AAABCD", .longest = 17},
        {.side = 4, .letters = "ABCDEFG", .longest = 17},
        {.side = 4, .letters = "AEIOQUSTZ", .longest = 17},
    };
    struct rng rng = {.state = 1};
    size_t found = 0;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        found += check_with_oracle(&rng, families[i], 1200);
    name_case("%zu of 6000 words were found, so one answer was hardly tried", found);
    assert_true(found > 1500 && found < 4500);
}

TEST(has_word_with_reuse_agrees_with_the_oracle)
{
    static const struct family families[] = {
        {.side = 5, .letters = "AAABCD", .longest = 10},
        {.side = 5, .letters = "ABCDEFG", .longest = 10},
        {.side = 5, .letters = "AEIOQUSTZ", .longest = 10},
    };
    struct rng rng = {.state = 2};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        check_with_oracle(&rng, families[i], 1700);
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

static void check_every_turn(struct rng *rng, struct family family)
{
    struct board board = {0};
    char word[20];
    random_board(rng, &board, family.side, family.side, family.letters);
    random_word(rng, &board, rng_between(rng, 11, family.longest), word);
    bool first_answer = is_on(&board, word);
    for (int turn = 0; turn < 4; turn++) {
        reflect(&board, false);
        assert_int_equal(is_on(&board, word), first_answer);
        reflect(&board, true);
        assert_int_equal(is_on(&board, word), first_answer);
    }
}

TEST(turning_or_mirroring_the_board_changes_nothing)
{
    static const struct family families[] = {
        {.side = 4, .letters = "AB", .longest = 16},
        {.side = 4, .letters = "ABC", .longest = 16},
        {.side = 5, .letters = "ABCDE", .longest = 16},
    };
    struct rng rng = {.state = 3};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (size_t round = 0; round < 200; round++)
            check_every_turn(&rng, families[i]);
}

static void check_whole_path(struct rng *rng, const char *letters, const size_t cells[static 16])
{
    struct board board;
    char word[17] = "";
    random_board(rng, &board, 4, 4, letters);
    for (size_t i = 0; i < 16; i++)
        word[i] = board.tiles[cells[i]];
    assert_true(is_on(&board, word));
    assert_true(oracle_is_path(&board, word, false, cells, 16));
}

// These use up the board, so the search backtracks far enough to lean on its memo.
TEST(every_path_through_all_the_cells_is_found)
{
    static const size_t along_rows[] = {0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12};
    static const size_t along_columns[] = {0, 4, 8, 12, 13, 9, 5, 1, 2, 6, 10, 14, 15, 11, 7, 3};
    struct rng rng = {.state = 4};
    for (size_t round = 0; round < 200; round++) {
        check_whole_path(&rng, "AB", along_rows);
        check_whole_path(&rng, "AB", along_columns);
        check_whole_path(&rng, "AAAAB", along_rows);
        check_whole_path(&rng, "AAAAB", along_columns);
    }
}

RUN_TESTS(cmocka_unit_test(has_word_agrees_with_the_oracle),
          cmocka_unit_test(has_word_with_reuse_agrees_with_the_oracle),
          cmocka_unit_test(turning_or_mirroring_the_board_changes_nothing),
          cmocka_unit_test(every_path_through_all_the_cells_is_found))
