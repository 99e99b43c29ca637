// The vector sweep against its portable twin, and both against the oracle.
#include "support.h"

#include "base/bits.h"
#include "boggle/solve/prefilter.h"
#include "oracle.h"

TEST(the_twins_agree_and_settle_only_what_is_so)
{
    static const char *const alphabets[] = {"AZ", "OPQ", "AEIOQUSTZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    struct rng rng = {1};
    size_t absent = 0, present = 0, unsettled = 0;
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
        struct batch batch = prefilter(&bitboard, &words, 0);
        struct batch twin = prefilter_portable(&bitboard, words.letters, words.starts, count);
        assert_int_equal(batch.present, twin.present);
        assert_int_equal(batch.unsettled, twin.unsettled);
        assert_int_equal((uint64_t)(batch.present | batch.unsettled) >> count, 0);
        for (size_t i = 0; i < count; i++)
            if (!(batch.unsettled >> i & 1))
                assert_int_equal(batch.present >> i & 1,
                                 oracle_has_word(&board, word_at(&words, i), false));
        present += count_bits(batch.present);
        unsettled += count_bits(batch.unsettled);
        absent += count - count_bits(batch.present | batch.unsettled);
        words_free(&words);
    }
    assert_true(absent > 2000 && present > 2000 && unsettled > 2000);
}

RUN_TESTS(cmocka_unit_test(the_twins_agree_and_settle_only_what_is_so))
