// The design of the UVa 11125 solver, held by counting its work: all queries share one memo.
#include "support.h"

#include "input/cases.h"
#include "marbles/uva11125.h"

// Returns how many bags the memo has that it did not have at the last call.
static size_t count_new_bags(const struct memo *memo, bool was_known[static SORTED_BAGS])
{
    size_t count = 0;
    for (size_t i = 0; i < SORTED_BAGS; i++) {
        if (memo->bags[i].is_known && !was_known[i])
            count++;
        was_known[i] = memo->bags[i].is_known;
    }
    return count;
}

// A solver that counted the bag again would wipe out the false answer. The bag is small, so that
// such a solver still ends.
static void assert_that_the_memo_is_used(void)
{
    static struct memo memo;
    count_arrangements(&memo, (struct bag){{2, 1, 0, 2}});
    for (size_t i = 0; i < SORTED_BAGS; i++)
        memo.bags[i].arrangements = 99;
    assert_int_equal(count_arrangements(&memo, (struct bag){{0, 2, 1, 1}}), 99);
}

TEST(a_bag_that_is_in_the_memo_is_only_looked_up)
{
    assert_that_the_memo_is_used();
}

// There are C(11, 4) = 330 sorted choices of four counts from 0 to 7, and 4 7 7 7 7 needs them all.
TEST(no_bag_is_counted_twice_in_a_whole_input)
{
    assert_that_the_memo_is_used(); // or 4 7 7 7 7 would never be answered
    static const char input[] = "5\n2 4 4\n4 7 7 7 7\n1 0\n3 5 4 3\n4 7 7 7 7\n";
    static struct memo memo;
    const struct case_data config = {.solver.memo = &memo};
    const struct problem problem = uva11125(&config);
    bool was_known[SORTED_BAGS] = {false};
    size_t counted = 0;

    struct error error = {0};
    struct text out = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input, strlen(input), &error);
    for (open_cases(&cases, &problem, &reader); read_next_case(&cases);) {
        problem.answer(cases.current, cases.number, &out);
        counted += count_new_bags(&memo, was_known);
    }
    assert_true(close_cases(&cases));
    assert_string_equal(as_string(&out), "8\n688022064\n1\n174\n688022064\n");
    assert_int_equal(counted, 330);
    reader_close(&reader);
    text_free(&out);
}

RUN_TESTS(cmocka_unit_test(no_bag_is_counted_twice_in_a_whole_input),
          cmocka_unit_test(a_bag_that_is_in_the_memo_is_only_looked_up))
