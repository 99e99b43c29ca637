// A mistake is named only when the solution's answers leave no doubt. These tests give marbles some
// made-up mistakes, and diagnose a solution that answers 7 to every query.
#include "support.h"

#include "marbles_problem.h"
#include "practice/diagnose.h"

struct misreading {
    const char *answer; // what it gives for every query, or NULL if it is never sure
};

static const struct misreading gives_seven = {.answer = "7\n"};
static const struct misreading gives_nine = {.answer = "9\n"};
static const struct misreading is_unsure = {.answer = NULL};
static const struct mistake one_mistake = {.name = "one", .advice = ""};
static const struct mistake another_mistake = {.name = "another", .advice = ""};

static bool answer_with_mistake(struct case_data *query, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)query;
    (void)number;
    text_put(out, misreading->answer ? misreading->answer : "");
    return misreading->answer != NULL;
}

static const struct mistake *named_from(const struct mistake_variant *variants)
{
    struct problem problem = *marbles_problem();
    struct practice practice = *problem.practice;
    practice.mistakes = variants;
    practice.callbacks.answer_with_mistake = answer_with_mistake;
    problem.practice = &practice;

    char *command[] = {(char[]){"sed"}, (char[]){"1d; s/.*/7/"}, NULL};
    struct error error = {0};
    struct runner runner;
    struct trial_settings settings = {.problem = &problem,
                                      .runner = &runner,
                                      .error = &error,
                                      .time_limit = 60,
                                      .deadline = NO_DEADLINE};
    struct trial trial = {0};
    text_put(&trial.input, practice.smallest_input);
    assert_true(start_runner(&runner, command, &error));
    assert_true(trial_run(&settings, &trial, WHOLE_LIMIT));
    struct diagnosis diagnosis = diagnose(&settings, &trial, &(struct shrunk){.trial = trial});
    stop_runner(&runner);
    trial_free(&trial);
    trial_free(&diagnosis.shown);
    return diagnosis.mistake;
}

static const struct mistake *named_among(struct mistake_variant first,
                                         struct mistake_variant second)
{
    return named_from((const struct mistake_variant[]){first, second, {0}});
}

#define VARIANT(name, way) ((struct mistake_variant){.mistake = &(name), .misreading = &(way)})

TEST(the_one_mistake_that_matches_every_answer_is_named)
{
    assert_ptr_equal(
        named_among(VARIANT(one_mistake, gives_nine), VARIANT(another_mistake, gives_seven)),
        &another_mistake);
    assert_ptr_equal(
        named_among(VARIANT(one_mistake, gives_seven), VARIANT(one_mistake, gives_seven)),
        &one_mistake);
}

TEST(a_mistake_that_has_matched_no_wrong_answer_is_not_named)
{
    assert_null(named_among(VARIANT(one_mistake, is_unsure), VARIANT(another_mistake, gives_nine)));
}

TEST(of_two_mistakes_that_both_match_neither_is_named)
{
    assert_null(
        named_among(VARIANT(one_mistake, gives_seven), VARIANT(another_mistake, gives_seven)));
}

TEST(a_problem_with_no_known_mistakes_has_none_named)
{
    assert_null(named_from(NULL));
}

RUN_TESTS(cmocka_unit_test(a_problem_with_no_known_mistakes_has_none_named),
          cmocka_unit_test(the_one_mistake_that_matches_every_answer_is_named),
          cmocka_unit_test(a_mistake_that_has_matched_no_wrong_answer_is_not_named),
          cmocka_unit_test(of_two_mistakes_that_both_match_neither_is_named))
