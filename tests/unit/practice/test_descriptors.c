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

static void require(bool holds, const struct problem *problem, const char *rule)
{
    if (!holds)
        print_error("%s: %s\n", problem->name, rule);
    assert_true(holds);
}

TEST(its_two_inputs_are_legal_undisputed_and_in_their_clean_form)
{
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        require(is_legal_and_clean(problem, problem->practice->sample), problem,
                ".sample must pass --validate, and be as write_case writes it");
        require(is_legal_and_clean(problem, problem->practice->smallest_input), problem,
                ".smallest_input must pass --validate, and be as write_case writes it");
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
            require(access(path, R_OK) == 0, problem,
                    "samples/NAME/ needs a statement.in, a statement.out and a solution.c");
        }
    }
}

TEST(every_generated_input_is_legal_and_undisputed)
{
    struct text input = {0};
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++) {
        for (uint64_t seed = 0; seed < 27; seed++, input.length = 0) {
            const struct field *count = problem->case_count;
            size_t cases =
                smaller(larger(4 + seed % 7, count->statement_min), count->statement_max);
            struct plan plan = {&(struct rng){seed}, (enum kind)(seed % 3),
                                (enum scale)(seed / 3 % 3), (uint32_t)cases, 0};
            if (plan.kind == KIND_WORST && plan.scale == SCALE_FULL && seed > 9)
                continue; // a full list is slow to make, so once will do
            generate(problem, &plan, &input);
            require(
                is_legal_and_clean(problem, as_string(&input)), problem,
                "write_case must write the layout that read_case and its fields' gaps describe");
        }
    }
    text_free(&input);
}

TEST(every_input_that_needs_no_seed_is_legal_and_undisputed)
{
    struct text input = {0};
    const struct problem *problem;
    for (size_t i = 0; (problem = problem_at(i)) != NULL; i++)
        for (struct suite suite = {.problem = problem}; suite_next(&suite, &input);)
            require(is_legal_and_clean(problem, as_string(&input)), problem,
                    "the cases that KIND_FIXED lists must keep to the statement");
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

// As for a new format with a long list for each board. The alarm ends a generator that does not.
TEST(a_list_of_thousands_of_distinct_words_is_generated_in_every_kind)
{
    struct rng rng = {1};
    alarm(60);
    for (uint32_t round = 0; round < 18; round++) {
        struct statement statement = *uva11283.config->statement;
        statement.word_count.statement_min = statement.word_count.statement_max = 3000;
        statement.word.statement_max = (uint32_t[]){4, 6, 16}[round % 3];
        struct case_data *current = case_data_new(&(struct case_data){.statement = &statement});
        struct plan plan = {&rng, (enum kind)(round / 3 % 3), (enum scale)(round % 4), 3, 0};
        generate_case(current, &plan, 2 + round / 9);
        assert_int_equal(current->game.words.count, 3000);
        case_data_free(current);
    }
    alarm(0);
}

RUN_TESTS(cmocka_unit_test(a_problem_may_have_no_inputs_that_need_no_seed),
          cmocka_unit_test(every_input_that_needs_no_seed_is_legal_and_undisputed),
          cmocka_unit_test(its_two_inputs_are_legal_undisputed_and_in_their_clean_form),
          cmocka_unit_test(it_has_samples_and_a_plain_solution),
          cmocka_unit_test(every_generated_input_is_legal_and_undisputed),
          cmocka_unit_test(a_list_of_thousands_of_distinct_words_is_generated_in_every_kind))
