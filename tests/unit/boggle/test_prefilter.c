// The prefilter, with AVX2 and without, against the oracle.
#include "support.h"

#include "base/bits.h"
#include "base/minmax.h"
#include "boggle/solve/prefilter.h"
#include "oracle.h"

TEST(no_word_on_the_board_is_ruled_out_and_many_others_are)
{
    static const char *const alphabets[] = {"AZ", "OPQ", "AEIOQUSTZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    struct rng rng = {1};
    size_t ruled_out[2] = {0}, present = 0;
    for (size_t round = 0; round < 1200; round++) {
        struct board board, other;
        struct words words = {0};
        random_board(&rng, &board, 4, 4, alphabets[round % COUNT_OF(alphabets)]);
        random_board(&rng, &other, 4, 4, alphabets[round % COUNT_OF(alphabets)]);
        for (size_t count = rng_between(&rng, 1, BATCH_WORDS + 2); words.count < count;) {
            char word[20];
            random_word(&rng, words.count % 3 ? &board : &other, rng_between(&rng, 1, 10), word);
            words_add(&words, word, strlen(word));
        }
        struct bitboard bitboard = bitboard_of(&board);
        size_t count = smaller(words.count, BATCH_WORDS);
        for (size_t twin = 0; twin < 2; twin++) {
            uint32_t passed = (twin ? prefilter_portable : prefilter)(&bitboard, words.letters,
                                                                      words.starts, count);
            assert_int_equal((uint64_t)passed >> count, 0);
            for (size_t i = 0; i < count; i++) {
                bool is_on_board = oracle_has_word(&board, word_at(&words, i), false);
                assert_true(passed >> i & 1 || !is_on_board);
                present += is_on_board;
            }
            // AVX2 sweeps more letters, so it rules out all that the portable one does.
            assert_int_equal(
                passed & ~prefilter_portable(&bitboard, words.letters, words.starts, count), 0);
            ruled_out[twin] += count - count_bits(passed);
        }
        words_free(&words);
    }
    assert_true(present > 4000 && ruled_out[0] > 2000 && ruled_out[1] > 2000);
}

RUN_TESTS(cmocka_unit_test(no_word_on_the_board_is_ruled_out_and_many_others_are))
