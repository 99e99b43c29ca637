// What a generated input has with every seed. test_luck.sh tries the same on wrong solutions.
#include "support.h"

#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "boggle/practice/generate_game.h"
#include "boggle/practice/generate_traps.h"
#include "oracle.h"

static bool is_found(const struct case_data *current, size_t index)
{
    return oracle_has_word(&current->game.board, word_at(&current->game.words, index),
                           current->statement->may_reuse);
}

static void check_ends_of_full_list(const struct problem *problem, uint64_t seed, enum scale scale,
                                    uint32_t cases)
{
    struct rng rng = {.state = seed};
    struct plan plan = {.rng = &rng, .kind = KIND_EDGE, .scale = scale, .cases = cases};
    struct case_data *current = problem->new_data(problem->config);
    bool has_first = false, has_last = false;
    name_case("%s, seed %zu", problem->name, (size_t)seed);
    if (problem->practice->callbacks.generate_head)
        problem->practice->callbacks.generate_head(current, &plan);
    for (uint32_t number = 1; number <= plan.cases; number++) {
        problem->practice->callbacks.generate_case(current, &plan, number);
        assert_int_equal(current->game.words.count, current->statement->word_count.statement_max);
        has_first = has_first || is_found(current, 0);
        has_last = has_last || is_found(current, current->game.words.count - 1);
    }
    assert_true(has_first);
    assert_true(has_last);
    problem->free_data(current);
}

TEST(the_first_and_the_last_word_of_a_full_list_are_on_a_board)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        check_ends_of_full_list(&uva11283, seed, SCALE_FULL, 1);
        check_ends_of_full_list(&algospot, seed, SCALE_FULL, 1);
    }
    check_ends_of_full_list(&gcpc2013, 0, SCALE_HUGE, 29);
}

TEST(a_full_list_of_uva11283_has_the_highest_score)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct rng rng = {.state = seed};
        struct plan plan = {.rng = &rng, .kind = KIND_EDGE, .scale = SCALE_FULL, .cases = 1};
        struct case_data *current = uva11283.new_data(uva11283.config);
        generate_case(current, &plan, 1);
        unsigned score = 0;
        for (size_t i = 0; i < current->game.words.count; i++)
            if (is_found(current, i))
                score += oracle_points(word_at(&current->game.words, i));
        name_case("seed %zu", (size_t)seed);
        assert_int_equal(score, 100 * 11);
        uva11283.free_data(current);
    }
}

struct range {
    uint32_t least, most;
};

static bool is_in(struct range range, size_t value)
{
    return value >= range.least && value <= range.most;
}

static void check_traps(struct rng *rng, size_t side, struct range letters, struct range words)
{
    struct statement statement = *uva11283.config->statement;
    statement.side = side;
    statement.word.statement_min = letters.least;
    statement.word.statement_max = letters.most;
    statement.word_count.statement_min = words.least;
    statement.word_count.statement_max = words.most;
    struct case_data *current = case_data_new(&(struct case_data){.statement = &statement});
    struct plan plan = {.rng = rng, .kind = KIND_FIXED, .scale = SCALE_FULL, .cases = TRAP_GAMES};
    for (uint32_t number = 1; number <= plan.cases; number++) {
        name_case("trap game %u, of side %zu, with %u to %u words of %u to %u letters",
                  (unsigned)number, side, (unsigned)words.least, (unsigned)words.most,
                  (unsigned)letters.least, (unsigned)letters.most);
        generate_case(current, &plan, number);
        assert_true(is_in(words, current->game.words.count));
        for (size_t i = 0; i < current->game.words.count; i++)
            assert_true(is_in(letters, word_length(&current->game.words, i)));
    }
    case_data_free(current);
}

// As for a new format: either size of board, and any bounds on its words and its lists.
TEST(every_trap_keeps_within_any_statement)
{
    static const struct range letters[] = {
        {.least = 1, .most = 2}, {.least = 3, .most = 16}, {.least = 6, .most = 6}};
    static const struct range words[] = {
        {.least = 1, .most = 1}, {.least = 1, .most = 100}, {.least = 9, .most = 9}};
    struct rng rng = {.state = 1};
    for (size_t side = 4; side <= 5; side++)
        for (size_t i = 0; i < COUNT_OF(letters); i++)
            for (size_t j = 0; j < COUNT_OF(words); j++)
                check_traps(&rng, side, letters[i], words[j]);
}

RUN_TESTS(cmocka_unit_test(a_full_list_of_uva11283_has_the_highest_score),
          cmocka_unit_test(the_first_and_the_last_word_of_a_full_list_are_on_a_board),
          cmocka_unit_test(every_trap_keeps_within_any_statement))
