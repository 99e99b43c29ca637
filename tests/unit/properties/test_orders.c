// Every order. What a case gets does not depend on the cases before it, whatever their shapes.
#include "answer_key.h"

enum { POOL = 20 };

// Holds to the oracle each pair of the cases by itself, and then all those pairs in one input.
static void check_every_pair(enum format format, struct test_case pool[static POOL])
{
    size_t order[2 * POOL * POOL];
    size_t *pair = order;
    for (size_t first = 0; first < POOL; first++) {
        for (size_t second = 0; second < POOL; second++, pair += 2) {
            pair[0] = first;
            pair[1] = second;
            name_case("%s, case %zu of the pool after case %zu", format_names[format], second,
                      first);
            assert_cases(format, pool, pair, 2, "\n");
        }
    }
    name_case("%s, with every pair in one input", format_names[format]);
    assert_cases(format, pool, order, COUNT_OF(order), "\n");
    for (size_t i = 0; i < POOL; i++)
        words_free(&pool[i].words);
}

static void copy_words(struct words *to, const struct words *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        words_add(to, word_at(from, i), word_length(from, i));
}

enum { NEW, SAME_BOARD, SAME_LIST, ONE_CELL_CHANGED, FAMILY };

// Makes a new case, of up to `most` words, and then three that are nearly the same.
static void make_family(struct rng *rng, enum format format, size_t most,
                        struct test_case family[static FAMILY])
{
    family[NEW] = random_case(rng, format, most);
    const struct words *words = &family[NEW].words;
    for (size_t i = SAME_BOARD; i < FAMILY; i++)
        family[i] = random_case(rng, format, 7);

    family[SAME_BOARD].board = family[NEW].board;

    family[SAME_LIST].words.count = 0;
    copy_words(&family[SAME_LIST].words, words, words->count);

    struct test_case *changed = &family[ONE_CELL_CHANGED];
    changed->board = family[NEW].board;
    changed->board.tiles[rng_below(rng, cell_count(&changed->board))] = 'Z';
    changed->words.count = 0;
    copy_words(&changed->words, words, words->count);
}

TEST(a_case_gets_its_answer_after_any_other)
{
    static const size_t most_words[POOL / FAMILY] = {7, 80, 7, 7, 7};
    static struct test_case pool[POOL];
    struct rng rng = {.state = 1};
    for (enum format format = UVA11283; format <= UVA11125; format++) {
        for (size_t i = 0; i < COUNT_OF(most_words); i++)
            make_family(&rng, format, most_words[i], pool + i * FAMILY);
        if (format == GCPC2013) // whose one list is the first case's
            for (size_t i = 1; i < POOL; i++)
                copy_words(&pool[0].words, &pool[i].words, 2);
        check_every_pair(format, pool);
    }
}

// Among the shapes, some share only their rows, only their columns, or only their number of cells.
TEST(a_board_gets_its_words_after_one_of_any_shape)
{
    static const struct shape shapes[POOL] = {
        {4, 4}, {4, 4}, {4, 4}, {4, 3}, {4, 5}, {3, 4}, {5, 4}, {2, 8}, {8, 2},  {1, 3},
        {3, 1}, {3, 3}, {5, 5}, {8, 8}, {8, 7}, {7, 8}, {8, 9}, {9, 8}, {2, 33}, {33, 2},
    };
    static struct test_case pool[POOL];
    struct rng rng = {.state = 2};
    for (size_t i = 0; i < POOL; i++) {
        const char *tiles = i % 2 == 0 ? "ABCDEFGHQU" : "ABCDEFGHIJq"; // every other has Qu tiles
        random_board(&rng, &pool[i].board, shapes[i].rows, shapes[i].columns, tiles);
        add_random_words(&rng, &pool[i], 5, 3);
        if (i > 0)
            copy_words(&pool[0].words, &pool[i].words, 3);
    }
    check_every_pair(DICT, pool);
}

RUN_TESTS(cmocka_unit_test(a_case_gets_its_answer_after_any_other),
          cmocka_unit_test(a_board_gets_its_words_after_one_of_any_shape))
