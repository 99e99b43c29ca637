// What a generated input has with every seed. test_luck.sh tries the same on wrong solutions.
#include "support.h"

#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/generate_game.h"
#include "boggle/practice/generate_traps.h"
#include "oracle.h"

static bool is_found(const struct case_data *current, const struct board *board, size_t index)
{
    return oracle_has_word(board, word_at(&current->game.words, index),
                           current->statement->may_reuse);
}

static void check_ends_of_full_list(const struct problem *problem, struct plan plan)
{
    struct case_data *current = problem->new_data(problem->config);
    bool has_first = false, has_last = false;
    if (problem->practice->callbacks.generate_head)
        problem->practice->callbacks.generate_head(current, &plan);
    for (uint32_t number = 1; number <= plan.cases; number++) {
        problem->practice->callbacks.generate_case(current, &plan, number);
        assert_int_equal(current->game.words.count, current->statement->word_count.statement_max);
        has_first |= is_found(current, &current->game.board, 0);
        has_last |= is_found(current, &current->game.board, current->game.words.count - 1);
    }
    assert_true(has_first && has_last);
    problem->free_data(current);
}

TEST(the_first_and_the_last_word_of_a_full_list_are_on_a_board)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct plan plan = {&(struct rng){seed}, KIND_EDGE, SCALE_FULL, 1, 0};
        check_ends_of_full_list(seed % 2 ? &uva11283 : &algospot, plan);
        plan.scale = SCALE_HUGE;
        plan.cases = gcpc2013.practice->sizes.full_cases;
        if (seed == 0)
            check_ends_of_full_list(&gcpc2013, plan);
    }
}

TEST(a_full_list_of_uva11283_has_the_highest_score)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct case_data *current = uva11283.new_data(uva11283.config);
        generate_case(current, &(struct plan){&(struct rng){seed}, KIND_EDGE, SCALE_FULL, 1, 0}, 1);
        unsigned score = 0;
        for (size_t i = 0; i < current->game.words.count; i++)
            score += is_found(current, &current->game.board, i)
                         ? oracle_points(word_at(&current->game.words, i))
                         : 0;
        assert_int_equal(score, 100 * 11);
        uva11283.free_data(current);
    }
}

// As for a new format: either size of board, and any bounds on its words and its lists.
TEST(every_trap_keeps_within_any_statement)
{
    for (uint32_t round = 0; round < 2 * 3 * 3; round++) {
        struct statement statement = *uva11283.config->statement;
        statement.side = 4 + round % 2;
        statement.word.statement_min = (uint32_t[]){1, 3, 6}[round / 2 % 3];
        statement.word.statement_max = (uint32_t[]){2, 16, 6}[round / 2 % 3];
        statement.word_count.statement_min = (uint32_t[]){1, 1, 9}[round / 6];
        statement.word_count.statement_max = (uint32_t[]){1, 100, 9}[round / 6];
        struct case_data *current = case_data_new(&(struct case_data){.statement = &statement});
        struct plan plan = {&(struct rng){round}, KIND_FIXED, SCALE_FULL, TRAP_GAMES, 0};
        for (uint32_t number = 1; number <= plan.cases; number++) {
            generate_case(current, &plan, number);
            assert_true(current->game.words.count >= statement.word_count.statement_min &&
                        current->game.words.count <= statement.word_count.statement_max);
            for (size_t i = 0; i < current->game.words.count; i++)
                assert_true(word_length(&current->game.words, i) >= statement.word.statement_min &&
                            word_length(&current->game.words, i) <= statement.word.statement_max);
        }
        case_data_free(current);
    }
}

RUN_TESTS(cmocka_unit_test(a_full_list_of_uva11283_has_the_highest_score),
          cmocka_unit_test(the_first_and_the_last_word_of_a_full_list_are_on_a_board),
          cmocka_unit_test(every_trap_keeps_within_any_statement))
