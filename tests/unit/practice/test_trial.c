// The time limit that each input gets.
#include "support.h"

#include "boggle/formats/formats.h"
#include "practice/trial.h"

static int seconds_for(const struct problem *problem, const char *string)
{
    struct error error = {0};
    struct trial_settings settings = {
        .problem = problem, .error = &error, .time_limit = 5, .long_time_limit = 30};
    struct text input = {0};
    text_put(&input, string);
    double seconds = time_limit_for(&settings, &input);
    text_free(&input);
    assert_false(failed(&error));
    return (int)seconds;
}

static int seconds_for_gcpc2013(size_t words, size_t boards)
{
    struct text input = {0};
    text_number(&input, words, '\n');
    for (size_t i = 0; i < words; i++)
        text_put(&input, "A\n");
    text_number(&input, boards, '\n');
    for (size_t i = 0; i < boards; i++)
        text_put(&input, "AAAA AAAA AAAA AAAA\n");
    int seconds = seconds_for(&gcpc2013, as_string(&input));
    text_free(&input);
    return seconds;
}

TEST(gcpc2013_gets_the_long_limit_from_five_boards_on_or_for_a_full_list)
{
    assert_int_equal(seconds_for_gcpc2013(2, 4), 5);
    assert_int_equal(seconds_for_gcpc2013(2, 5), 30);
    assert_int_equal(seconds_for_gcpc2013(299998, 2), 5);
    assert_int_equal(seconds_for_gcpc2013(299999, 2), 30);
}

TEST(five_games_of_uva11283_get_the_usual_limit)
{
    struct text input = {0};
    text_put(&input, "5\n");
    for (size_t i = 0; i < 5; i++)
        text_put(&input, "AAAA AAAA AAAA AAAA 1 AAA\n");
    assert_int_equal(seconds_for(&uva11283, as_string(&input)), 5);
    text_free(&input);
}

RUN_TESTS(cmocka_unit_test(gcpc2013_gets_the_long_limit_from_five_boards_on_or_for_a_full_list),
          cmocka_unit_test(five_games_of_uva11283_get_the_usual_limit))
