// The prefilter, with AVX2 and without, against the oracle.
#include "support.h"

#include "base/bits.h"
#include "base/minmax.h"
#include "boggle/solve/prefilter.h"
#include "oracle.h"

struct totals {
    size_t on_board, ruled_out, ruled_out_by_portable;
};

// Tries words that follow the board, and words that follow another board of the same letters.
static void check_batch(struct rng *rng, const char *alphabet, struct totals *totals)
{
    struct board board, other;
    struct words words = {0};
    random_board(rng, &board, 4, 4, alphabet);
    random_board(rng, &other, 4, 4, alphabet);
    size_t listed = rng_between(rng, 1, BATCH_WORDS + 2);
    while (words.count < listed) {
        char word[20];
        const struct board *followed = rng_one_in(rng, 3) ? &other : &board;
        random_word(rng, followed, rng_between(rng, 1, 10), word);
        words_add(&words, word, strlen(word));
    }

    struct bitboard bitboard = bitboard_of(&board);
    size_t count = smaller(words.count, BATCH_WORDS);
    uint64_t passed = prefilter(&bitboard, words.letters, words.starts, count);
    uint64_t passed_portable = prefilter_portable(&bitboard, words.letters, words.starts, count);
    name_case("the bits past %zu words, on the board %s", count, board_text(&board));
    assert_int_equal(passed >> count, 0);
    assert_int_equal(passed_portable >> count, 0);
    for (size_t i = 0; i < count; i++) {
        name_case("%s on the board %s", word_at(&words, i), board_text(&board));
        if (oracle_has_word(&board, word_at(&words, i), false)) {
            assert_true(has_bit(passed, i));
            assert_true(has_bit(passed_portable, i));
            totals->on_board++;
        }
        if (!has_bit(passed_portable, i)) // AVX2 sweeps more letters, so it rules that word out too
            assert_false(has_bit(passed, i));
    }
    totals->ruled_out += count - count_bits(passed);
    totals->ruled_out_by_portable += count - count_bits(passed_portable);
    words_free(&words);
}

TEST(no_word_on_the_board_is_ruled_out_and_many_others_are)
{
    static const char *const alphabets[] = {"AZ", "OPQ", "AEIOQUSTZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    struct rng rng = {.state = 1};
    struct totals totals = {0};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        for (size_t round = 0; round < 300; round++)
            check_batch(&rng, alphabets[i], &totals);
    name_case("the totals of all the boards");
    assert_true(totals.on_board > 2000);
    assert_true(totals.ruled_out > 2000);
    assert_true(totals.ruled_out_by_portable > 2000);
}

RUN_TESTS(cmocka_unit_test(no_word_on_the_board_is_ruled_out_and_many_others_are))
