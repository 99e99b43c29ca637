// The search for one word's path on any grid.
#include "support.h"

#include "boggle/solve/path.h"
#include "oracle.h"

static enum trace trace_on(const struct grid *grid, const char *word, bool may_reuse)
{
    static struct tracer *tracer;
    struct fault fault = {0};
    struct path path;
    tracer = tracer ? tracer : tracer_new(CELL_LIMIT, &fault);
    tracer_use(tracer, grid);
    enum trace result = trace_word(tracer, word, may_reuse, &path);
    if (result == TRACE_FOUND)
        assert_true(oracle_is_path(grid, word, may_reuse, path.cells, path.length));
    return result;
}

TEST(paths_are_legal_and_exist_when_the_oracle_says)
{
    static const char *const alphabets[] = {"AB", "ABC", "QUq", "AAqUB", "ABCDE"};
    struct rng rng = {1};
    for (size_t round = 0; round < 8000; round++) {
        struct grid grid;
        char word[32];
        bool may_reuse = round % 7 == 0;
        size_t rows = rng_between(&rng, 1, 5), columns = rng_between(&rng, 1, 5);
        random_grid(&rng, &grid, rows, columns, alphabets[round % COUNT_OF(alphabets)]);
        random_word(&rng, &grid, rng_between(&rng, 1, may_reuse ? 6 : 10), word);
        assert_int_equal(trace_on(&grid, word, may_reuse),
                         oracle_has_word(&grid, word, may_reuse) ? TRACE_FOUND : TRACE_ABSENT);
    }
}

TEST(the_longest_word_is_followed_to_the_last_column)
{
    struct rng rng = {2};
    struct grid grid;
    char word[WORD_LIMIT + 1] = "";
    random_grid(&rng, &grid, SIDE_LIMIT, SIDE_LIMIT, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (size_t i = 0; i < WORD_LIMIT; i++) {
        size_t row = i / SIDE_LIMIT, column = i % SIDE_LIMIT;
        word[i] = grid.tiles[row * SIDE_LIMIT + (row % 2 ? SIDE_LIMIT - 1 - column : column)];
    }
    assert_int_equal(trace_on(&grid, word, false), TRACE_FOUND);
}

// Stripes give 3^40 ways to reach an ending that needs one cell twice.
TEST(a_real_word_cannot_be_made_to_explode)
{
    static const char word[] = "PNEUMONOULTRAMICROSCOPICSILICOVOLCANOCONIOSIS";
    const size_t last_s = strlen(word) - 3;
    struct grid grid = {SIDE_LIMIT, SIDE_LIMIT, ""};
    for (size_t row = 0; row < SIDE_LIMIT; row++)
        memset(grid.tiles + row * SIDE_LIMIT, row <= last_s + 1 ? word[row] : 'X', SIDE_LIMIT);
    for (size_t column = 0; column < SIDE_LIMIT; column++)
        grid.tiles[last_s * SIDE_LIMIT + column] = column % 4 ? 'X' : 'S';
    assert_int_equal(trace_on(&grid, word, true), TRACE_FOUND);
    assert_int_equal(trace_on(&grid, word, false), TRACE_ABSENT);
}

RUN_TESTS(cmocka_unit_test(paths_are_legal_and_exist_when_the_oracle_says),
          cmocka_unit_test(the_longest_word_is_followed_to_the_last_column),
          cmocka_unit_test(a_real_word_cannot_be_made_to_explode))
