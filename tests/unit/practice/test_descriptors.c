// What every problem's descriptor must keep to, a new format's included. Each failure names it.
#include "support.h"

#include <unistd.h>

#include "base/minmax.h"
#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/generate_game.h"
#include "marbles_problem.h"

// Returns NULL after the last.
static const struct problem *problem_at(size_t index)
{
    return index == 0 ? marbles_problem() : formats[index - 1];
}

TEST(its_two_inputs_are_legal_undisputed_and_in_their_clean_form)
{
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        name_case("%s: .sample must pass --validate, and be as write_case writes it",
                  problem->name);
        assert_true(is_legal_and_clean(problem, problem->practice->sample));
        name_case("%s: .smallest_input must pass --validate, and be as write_case writes it",
                  problem->name);
        assert_true(is_legal_and_clean(problem, problem->practice->smallest_input));
    }
}

TEST(it_has_samples_and_a_plain_solution)
{
    static const char *const names[] = {"statement.in", "statement.out", "solution.c"};
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        for (size_t n = 0; n < COUNT_OF(names); n++) {
            char path[256];
            snprintf(path, sizeof path, "samples/%s/%s", problem->name, names[n]);
            name_case("%s: samples/NAME/ needs a statement.in, a statement.out and a solution.c",
                      problem->name);
            assert_true(access(path, R_OK) == 0);
        }
    }
}

static void check_generated(const struct problem *problem, enum kind kind, enum scale scale,
                            uint64_t seed)
{
    const struct field *count = problem->case_count;
    struct rng rng = {.state = seed};
    size_t cases = rng_between(&rng, 4, 10);
    cases = smaller(larger(cases, count->statement_min), count->statement_max);
    struct plan plan = {.rng = &rng, .kind = kind, .scale = scale, .cases = (uint32_t)cases};
    struct text input = {0};
    generate(problem, &plan, &input);
    name_case("%s, --kind %s, scale %d: write_case must write the layout that read_case and its "
              "fields' gaps describe. It wrote:\n%.200s",
              problem->name, kind_names[kind], (int)scale, as_string(&input));
    assert_true(is_legal_and_clean(problem, as_string(&input)));
    text_free(&input);
}

TEST(every_generated_input_is_legal_and_undisputed)
{
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        for (enum kind kind = KIND_RANDOM; kind <= KIND_WORST; kind++) {
            for (enum scale scale = SCALE_TINY; scale <= SCALE_FULL; scale++) {
                bool is_slow = kind == KIND_WORST && scale == SCALE_FULL; // so once will do
                for (uint64_t seed = 1; seed <= (is_slow ? 1 : 3); seed++)
                    check_generated(problem, kind, scale, seed);
            }
        }
    }
}

TEST(every_input_that_needs_no_seed_is_legal_and_undisputed)
{
    struct text input = {0};
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        name_case("%s: the cases that KIND_FIXED lists must keep to the statement", problem->name);
        for (struct suite suite = {.problem = problem}; suite_next(&suite, &input);)
            assert_true(is_legal_and_clean(problem, as_string(&input)));
    }
    text_free(&input);
}

TEST(a_problem_may_have_no_inputs_that_need_no_seed)
{
    struct problem problem = uva11283;
    struct practice practice = *problem.practice;
    practice.sizes.fixed_cases = 0;
    practice.sizes.fixed_per_input = 0;
    problem.practice = &practice;
    struct text input = {0};
    assert_false(suite_next(&(struct suite){.problem = &problem}, &input));
    text_free(&input);
}

static void check_long_list(const struct plan *plan, uint32_t longest, uint32_t number)
{
    struct statement statement = *uva11283.config->statement;
    statement.word_count.statement_min = 3000;
    statement.word_count.statement_max = 3000;
    statement.word.statement_max = longest;
    struct case_data *current = case_data_new(&(struct case_data){.statement = &statement});
    name_case("game %u of --kind %s, scale %d, with words of up to %u letters", (unsigned)number,
              kind_names[plan->kind], (int)plan->scale, (unsigned)longest);
    generate_case(current, plan, number);
    assert_int_equal(current->game.words.count, 3000);
    case_data_free(current);
}

// As for a new format with a long list for each board. The alarm ends a generator that does not.
TEST(a_list_of_thousands_of_distinct_words_is_generated_in_every_kind)
{
    static const uint32_t longest[] = {4, 6, 16};
    struct rng rng = {.state = 1};
    struct plan plan = {.rng = &rng, .cases = 3};
    alarm(60);
    for (plan.kind = KIND_RANDOM; plan.kind <= KIND_WORST; plan.kind++)
        for (plan.scale = SCALE_TINY; plan.scale <= SCALE_HUGE; plan.scale++)
            for (size_t i = 0; i < COUNT_OF(longest); i++)
                for (uint32_t number = 2; number <= 3; number++)
                    check_long_list(&plan, longest[i], number);
    alarm(0);
}

RUN_TESTS(cmocka_unit_test(a_problem_may_have_no_inputs_that_need_no_seed),
          cmocka_unit_test(every_input_that_needs_no_seed_is_legal_and_undisputed),
          cmocka_unit_test(its_two_inputs_are_legal_undisputed_and_in_their_clean_form),
          cmocka_unit_test(it_has_samples_and_a_plain_solution),
          cmocka_unit_test(every_generated_input_is_legal_and_undisputed),
          cmocka_unit_test(a_list_of_thousands_of_distinct_words_is_generated_in_every_kind))
