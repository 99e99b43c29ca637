// Every order. What a case gets does not depend on the cases before it, whatever their shapes.
#include "answer_key.h"

enum { POOL = 20 };

// Holds to the oracle each pair of the cases by itself, and then all those pairs in one input.
static void check_every_pair(enum format format, struct test_case pool[static POOL])
{
    size_t order[2 * POOL * POOL];
    for (size_t pair = 0; pair < (size_t)POOL * POOL; pair++) {
        order[2 * pair] = pair / POOL;
        order[2 * pair + 1] = pair % POOL;
        assert_cases(format, pool, order + 2 * pair, 2, "\n");
    }
    assert_cases(format, pool, order, COUNT_OF(order), "\n");
    for (size_t i = 0; i < POOL; i++)
        words_free(&pool[i].words);
}

static void copy_words(struct words *to, const struct words *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        words_add(to, word_at(from, i), word_length(from, i));
}

// The cases come in fours: a new one, and then one with its board, its list, or all but one cell.
TEST(a_case_gets_its_answer_after_any_other)
{
    static struct test_case pool[POOL];
    struct rng rng = {1};
    for (enum format format = 0; format < DICT; format++) {
        for (size_t i = 0; i < POOL; i++) {
            const struct test_case *like = &pool[i - i % 4];
            pool[i] = random_case(&rng, format, i == 4 ? 80 : 7);
            if (i % 4 == 1 || i % 4 == 3)
                pool[i].board = like->board;
            if (i % 4 == 3)
                pool[i].board.tiles[rng_below(&rng, cell_count(&like->board))] = 'Z';
            if (i % 4 >= 2) {
                pool[i].words.count = 0;
                copy_words(&pool[i].words, &like->words, like->words.count);
            }
            if (format == GCPC2013 && i > 0)
                copy_words(&pool[0].words, &pool[i].words, 2);
        }
        check_every_pair(format, pool);
    }
}

// Among the shapes, some share only their rows, only their columns, or only their number of cells.
TEST(a_board_gets_its_words_after_one_of_any_shape)
{
    static const size_t shapes[POOL][2] = {
        {4, 4}, {4, 4}, {4, 4}, {4, 3}, {4, 5}, {3, 4}, {5, 4}, {2, 8}, {8, 2},  {1, 3},
        {3, 1}, {3, 3}, {5, 5}, {8, 8}, {8, 7}, {7, 8}, {8, 9}, {9, 8}, {2, 33}, {33, 2},
    };
    static struct test_case pool[POOL];
    struct rng rng = {2};
    for (size_t i = 0; i < POOL; i++) {
        random_board(&rng, &pool[i].board, shapes[i][0], shapes[i][1],
                     i % 2 ? "ABCDEFGHIJq" : "ABCDEFGHQU");
        add_random_words(&rng, &pool[i], 5, 3);
        if (i > 0)
            copy_words(&pool[0].words, &pool[i].words, 3);
    }
    check_every_pair(DICT, pool);
}

RUN_TESTS(cmocka_unit_test(a_case_gets_its_answer_after_any_other),
          cmocka_unit_test(a_board_gets_its_words_after_one_of_any_shape))
