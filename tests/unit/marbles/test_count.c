// Counting and listing rows of marbles.
#include "support.h"

#include "marbles/count.h"
#include "marbles/list.h"
#include "oracle.h"

static struct memo memo;

static void name_bag(struct bag bag)
{
    name_case("the bag %u %u %u %u", (unsigned)bag.of[0], (unsigned)bag.of[1], (unsigned)bag.of[2],
              (unsigned)bag.of[3]);
}

// Every bag of up to nine marbles, and every one of two colours up to the statement's bound.
static bool next_small_bag(struct bag *bag)
{
    do {
        size_t colour = 0;
        while (colour < COLOURS && ++bag->of[colour] == 8)
            bag->of[colour++] = 0;
    } while (bag_total(*bag) > 9 && bag->of[2] + bag->of[3] > 0);
    return bag_total(*bag) > 0;
}

TEST(counts_agree_with_writing_out_the_rows)
{
    struct bag bag = {{0}};
    do {
        name_bag(bag);
        assert_int_equal(count_arrangements(&memo, bag), oracle_rows(bag.of, true, NULL));
        assert_int_equal(oracle_count(bag.of), count_arrangements(&memo, bag));
        assert_int_equal(count_open_rows(&memo, bag), oracle_rows(bag.of, false, NULL));
    } while (next_small_bag(&bag));
}

// A listed row has two spaces before it, and a line end.
static size_t line_length(struct bag bag)
{
    return strlen("  \n") + bag_total(bag);
}

// The oracle's rows are legal, distinct and in order, and the test above gives their number.
TEST(the_rows_listed_are_the_oracles)
{
    struct list_memo *list_memo = list_memo_new();
    struct text expected = {0}, got = expected;
    for (struct bag bag = {{0}}; next_small_bag(&bag);) {
        name_bag(bag);
        expected.length = 0;
        got.length = 0;
        uint64_t count = oracle_rows(bag.of, true, &expected);
        list_arrangements(list_memo, bag, 3, &got);
        assert_int_equal(got.length, (count < 3 ? count : 3) * line_length(bag));
        assert_memory_equal(as_string(&got), as_string(&expected), got.length);

        got.length = 0;
        list_arrangements(list_memo, bag, UINT64_MAX, &got);
        assert_string_equal(as_string(&got), as_string(&expected));
    }
    text_free(&expected);
    text_free(&got);
    free(list_memo);
}

TEST(large_bags_list_as_many_rows_as_they_count)
{
    const struct bag bags[] = {{{13, 13, 0, 0}}, {{3, 4, 5, 4}}, {{13, 1, 1, 1}}, {{0, 13, 5, 3}}};
    struct list_memo *list_memo = list_memo_new();
    struct text rows = {0};
    for (size_t i = 0; i < COUNT_OF(bags); i++) {
        name_bag(bags[i]);
        rows.length = 0;
        list_arrangements(list_memo, bags[i], UINT64_MAX, &rows);
        assert_int_equal(rows.length, count_arrangements(&memo, bags[i]) * line_length(bags[i]));
    }
    text_free(&rows);
    free(list_memo);
}

// A fresh memo each time, or the second answer would just be the first one remembered.
TEST(the_order_of_the_colours_changes_nothing)
{
    static struct memo fresh;
    struct rng rng = {.state = 1};
    for (int round = 0; round < 20; round++) {
        struct bag bag, shuffled;
        char order[] = {0, 1, 2, 3};
        rng_shuffle(&rng, order, COLOURS);
        for (size_t colour = 0; colour < COLOURS; colour++) {
            bag.of[colour] = (uint32_t)rng_extreme(&rng, 0, MARBLE_LIMIT);
            shuffled.of[(size_t)order[colour]] = bag.of[colour];
        }
        name_bag(shuffled);
        memset(&fresh, 0, sizeof fresh);
        assert_int_equal(count_arrangements(&fresh, shuffled), count_arrangements(&memo, bag));
    }
}

// Counts the single groups among the legal bags that differ from this one only in its first
// colours.
static int count_single_groups(struct bag bag, size_t colours)
{
    if (colours == 0)
        return is_single_group(bag) ? 1 : 0;
    int count = 0;
    for (uint32_t marbles = 0; marbles <= 7; marbles++) {
        bag.of[colours - 1] = marbles;
        count += count_single_groups(bag, colours - 1);
    }
    return count;
}

// The group has 1, 2 or 3 marbles, of any one colour: 3 + 6 + 9 + 12 queries.
TEST(thirty_legal_queries_are_a_single_group)
{
    for (size_t colours = 1; colours <= COLOURS; colours++) {
        name_case("the queries of %zu colours", colours);
        assert_int_equal(count_single_groups((struct bag){{0}}, colours), 3 * colours);
    }
}

RUN_TESTS(cmocka_unit_test(counts_agree_with_writing_out_the_rows),
          cmocka_unit_test(the_rows_listed_are_the_oracles),
          cmocka_unit_test(large_bags_list_as_many_rows_as_they_count),
          cmocka_unit_test(the_order_of_the_colours_changes_nothing),
          cmocka_unit_test(thirty_legal_queries_are_a_single_group))
