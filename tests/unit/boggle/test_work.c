// The design of the UVa 11283 solver, held by counting its work: a DFS finds every word that
// scores, and pruning keeps that DFS short on the hardest words.
#include "support.h"

#include "boggle/solve/prefilter.h"
#include "boggle/solve/prune.h"
#include "boggle/solve/score.h"
#include "boggle/solve/search.h"

static uint64_t steps, most_steps;

// The DFS looks up one letter in each step. A search that takes too many fails at once, since it
// might otherwise run for minutes.
static cell_set count_step(const struct bitboard *board, char letter)
{
    assert_true(++steps <= most_steps);
    return cells_with(board, letter);
}

// The solver's own source is compiled again here, under other names, with its steps counted.
static bool counted_has_word(const struct bitboard *board, const char *word);
static bool counted_has_word_with_reuse(const struct bitboard *board, const char *word);
static uint64_t counted_score_game(const struct game *game, struct word_set *seen);
#define cells_with count_step
#define has_word counted_has_word
#define has_word_with_reuse counted_has_word_with_reuse
#define score_game counted_score_game
#include "../../../src/boggle/solve/score.c"  // NOLINT(bugprone-suspicious-include)
#include "../../../src/boggle/solve/search.c" // NOLINT(bugprone-suspicious-include)

static uint64_t score_within(uint64_t allowed, const char *rows, const char *word)
{
    struct board board;
    struct words words = {0};
    struct word_set seen = {0};
    name_case("%s on the board %s, within %llu steps", word, rows, (unsigned long long)allowed);
    set_board(&board, rows);
    words_add(&words, word, strlen(word));
    steps = 0;
    most_steps = allowed;
    uint64_t score = score_game(&(struct game){.board = board, .words = words}, &seen);
    words_free(&words);
    word_set_free(&seen);
    return score;
}

// No letter is on this board twice, so a DFS takes exactly one step for each letter.
TEST(the_dfs_walks_the_whole_path_of_every_word_that_scores)
{
    for (char word[] = "ABCDEFGHIJKLMNOP"; strlen(word) >= 3; word[strlen(word) - 1] = '\0') {
        assert_true(score_within(SEARCH_CELLS, "ABCD/HGFE/IJKL/PONM", word) > 0);
        assert_int_equal(steps, strlen(word));
    }
}

// Without pruning, the first word alone takes a step for each of 12 million paths.
TEST(pruning_settles_the_hardest_words_in_a_thousand_steps)
{
    assert_int_equal(score_within(1000, "AAAA/AAAA/AAAA/AAAA", "AAAAAAAAAAAAAAAB"), 0);
    assert_int_equal(score_within(1000, "BAAA/AAAA/AAAA/AAAC", "AAAAAAAAAAAAAABC"), 0);
    assert_int_equal(score_within(1000, "BAAA/AAAA/AAAA/AAAC", "AAAAAAAAAAAAABAC"), 0);
}

// A state is a set of visited cells, and the last of them. The fourteen A's give 14 * 2^13 states,
// and the word's last five letters add few. Without the memo this takes over 400,000 steps.
TEST(the_memo_of_the_dfs_tries_each_state_once)
{
    assert_int_equal(score_within(15 << 13, "AAAA/AAAA/AAAA/CDAA", "AAAAAAAAAAACAADA"), 11);
}

TEST(a_word_that_may_reuse_cells_takes_one_step_for_each_letter)
{
    struct board board;
    set_board(&board, "AAAAA/AAAAA/AAAAA/AAAAA/AAAAA");
    struct bitboard bitboard = bitboard_of(&board);
    steps = 0;
    most_steps = 10;
    assert_false(has_word_with_reuse(&bitboard, "AAAAAAAAAB"));
}

RUN_TESTS(cmocka_unit_test(the_dfs_walks_the_whole_path_of_every_word_that_scores),
          cmocka_unit_test(pruning_settles_the_hardest_words_in_a_thousand_steps),
          cmocka_unit_test(the_memo_of_the_dfs_tries_each_state_once),
          cmocka_unit_test(a_word_that_may_reuse_cells_takes_one_step_for_each_letter))
