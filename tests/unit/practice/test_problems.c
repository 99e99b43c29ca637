// What must hold for every problem: damaged inputs are refused, and generated ones are legal.
#include "answer_key.h"

#include "boggle/formats/case_data.h"
#include "boggle/formats/formats.h"
#include "oracle.h"

// From the statements: each case's answer, and how many tokens the sample has up to its end.
static const struct {
    size_t tokens;
    const char *answer;
} sample_cases[DICT][7] = {
    {{14, "Score for Boggle game #1: 6\n"}, {20, "Score for Boggle game #2: 1\n"}},
    {{13, "PRETTY YES\nGIRL YES\nREPEAT YES\nKARA NO\nPANDORA NO\nGIAZAPX YES\n"}},
    {{11, "8 CONTEST 4\n"}, {15, "14 PROGRAMM 4\n"}, {19, "2 GCPC 2\n"}},
    {{4, "0\n"}, {7, "8\n"}, {10, "12\n"}, {14, "174\n"}, {18, "1234\n"}, {23, "1440\n"}},
};

static const char *next_token(const char *at)
{
    at += strcspn(at, " \n");
    return at + strspn(at, " \n");
}

TEST(a_cut_sample_is_refused_after_its_whole_cases)
{
    for (enum format p = 0; p < DICT; p++) {
        const char *sample = problem_of(p)->practice->sample;
        size_t tokens = 0;
        for (const char *at = sample; *at; at = next_token(at), tokens++) {
            struct text got = {0}, expected = {0};
            for (size_t i = 0; sample_cases[p][i].answer && sample_cases[p][i].tokens <= tokens;
                 i++)
                text_put(&expected, sample_cases[p][i].answer);
            assert_int_equal(answer_all(problem_of(p), sample, (size_t)(at - sample), &got).status,
                             STATUS_BAD_INPUT);
            assert_string_equal(as_string(&got), as_string(&expected));
            text_free(&got);
            text_free(&expected);
        }
    }
}

TEST(a_sample_that_lacks_any_one_token_is_refused)
{
    for (enum format p = 0; p < DICT; p++) {
        const char *sample = problem_of(p)->practice->sample;
        for (const char *at = sample; *at; at = next_token(at)) {
            struct text input = {0}, out = input;
            text_print(&input, "%.*s%s", (int)(at - sample), sample, at + strcspn(at, " \n"));
            assert_int_equal(answer_all(problem_of(p), input.bytes, input.length, &out).status,
                             STATUS_BAD_INPUT);
            text_free(&input);
            text_free(&out);
        }
    }
}

TEST(the_marbles_suite_covers_all_4650_undisputed_queries)
{
    static bool seen[0100000]; // by the query's digits, read as one octal number
    size_t distinct = 0;
    struct text input = {0};
    for (struct suite suite = {.problem = problem_of(UVA11125)}; suite_next(&suite, &input);) {
        assert_true(is_legal_and_clean(suite.problem, as_string(&input)));
        size_t code = 0;
        for (const char *at = strchr(as_string(&input), '\n') + 1; *at; at += 2) {
            code = 8 * code + (size_t)(*at - '0');
            if (at[1] == '\n') {
                distinct += !seen[code];
                seen[code] = true;
                code = 0;
            }
        }
    }
    assert_int_equal(distinct, 4650);
    text_free(&input);
}

TEST(about_a_third_of_random_words_score_and_every_length_does)
{
    struct plan plan = {&(struct rng){1}, KIND_RANDOM, SCALE_FULL, 100, 0};
    struct case_data *current = uva11283.new_data(uva11283.config);
    size_t words = 0, scoring = 0;
    uint32_t lengths = 0;
    for (uint32_t number = 1; number <= plan.cases; number++) {
        uva11283.practice->callbacks.generate_case(current, &plan, number);
        for (size_t i = 0; i < current->game.words.count; i++, words++) {
            bool scores =
                oracle_has_word(&current->game.board, word_at(&current->game.words, i), false);
            scoring += scores;
            lengths |= (uint32_t)scores << word_length(&current->game.words, i);
        }
    }
    assert_true(scoring * 100 > words * 28 && scoring * 100 < words * 39);
    assert_int_equal(lengths, (1 << 17) - (1 << 3));
    uva11283.free_data(current);
}

enum { SAME_BOARD, SAME_LIST, SAME_WORD, LIKENESSES };

static bool have_same_list(const struct words *a, const struct words *b)
{
    return a->count == b->count && a->starts[a->count] == b->starts[b->count] &&
           memcmp(a->letters, b->letters, a->starts[a->count]) == 0;
}

// Returns a bit for each likeness between the two games and each direction in which words change.
static unsigned changes_between(const struct test_case *a, const struct test_case *b,
                                bool may_reuse)
{
    size_t last = a->words.count - 1;
    bool same_board = memcmp(a->board.tiles, b->board.tiles, cell_count(&a->board)) == 0;
    bool same_list = have_same_list(&a->words, &b->words);
    bool same_word = strcmp(word_at(&a->words, last), word_at(&b->words, 0)) == 0;
    if (!same_board && !same_list && !same_word)
        return 0;
    unsigned likeness = same_board ? SAME_BOARD : same_list ? SAME_LIST : SAME_WORD;
    unsigned changes = 0;
    for (size_t i = likeness == SAME_WORD ? last : 0; i <= last && i < b->words.count; i++) {
        bool before = oracle_has_word(&a->board, word_at(&a->words, i), may_reuse);
        bool after = oracle_has_word(&b->board, word_at(&b->words, likeness == SAME_WORD ? 0 : i),
                                     may_reuse);
        changes |= before == after ? 0 : 1U << (2 * likeness + after);
    }
    return changes;
}

TEST(with_any_seed_an_edge_input_has_each_near_repeat_with_its_answer_changed_both_ways)
{
    for (uint64_t round = 0; round < 300; round++) {
        const struct problem *problem = problem_of(round % 3);
        struct plan plan = {&(struct rng){round / 3}, KIND_EDGE, SCALE_SMALL, 9, 0};
        struct case_data *current = problem->new_data(problem->config);
        struct test_case before = {0};
        unsigned changes = 0;
        if (problem->practice->callbacks.generate_head)
            problem->practice->callbacks.generate_head(current, &plan);
        for (uint32_t number = 1; number <= plan.cases; number++) {
            problem->practice->callbacks.generate_case(current, &plan, number);
            struct test_case now = {.board = current->game.board, .words = current->game.words};
            if (before.words.count)
                changes |= changes_between(&before, &now, current->statement->may_reuse);
            before.board = current->game.board;
            before.words.count = 0;
            for (size_t i = 0; i < current->game.words.count; i++)
                words_add(&before.words, word_at(&current->game.words, i),
                          word_length(&current->game.words, i));
        }
        unsigned possible = problem == &gcpc2013 ? 3 << 2 * SAME_LIST : (1 << 2 * LIKENESSES) - 1;
        assert_int_equal(changes, possible);
        words_free(&before.words);
        problem->free_data(current);
    }
}

// The steps of a search with no pruning and no memo, counted and not taken.
static uint64_t count_steps(const struct board *board, const char *word, bool backwards)
{
    uint64_t walks[25] = {0}, steps = 0;
    for (size_t at = 0, length = strlen(word); at < length; at++) {
        uint64_t longer[25] = {0};
        for (size_t cell = 0; cell < cell_count(board); cell++) {
            size_t near[DIRECTIONS], count = list_neighbours(board, cell, near);
            if (board->tiles[cell] != word[backwards ? length - 1 - at : at])
                continue;
            for (longer[cell] = at == 0; count > 0; count--)
                longer[cell] += walks[near[count - 1]];
            steps += longer[cell];
        }
        memcpy(walks, longer, sizeof walks);
    }
    return steps;
}

TEST(from_either_end_of_a_word_only_worst_inputs_are_slow)
{
    for (size_t round = 0; round < 12; round++) {
        const struct problem *problem = problem_of(round % 2);
        struct plan plan = {&(struct rng){round}, (enum kind)(round / 2 % 3), SCALE_FULL, 20, 0};
        struct case_data *current = problem->new_data(problem->config);
        uint64_t most = 0;
        for (uint32_t number = 1; number <= plan.cases; number++) {
            problem->practice->callbacks.generate_case(current, &plan, number);
            for (size_t i = 0; i < current->game.words.count; i++) {
                uint64_t steps =
                    count_steps(&current->game.board, word_at(&current->game.words, i), round >= 6);
                most = steps > most ? steps : most;
            }
        }
        assert_true(plan.kind == KIND_WORST ? most > 10000000 : most < 4000);
        problem->free_data(current);
    }
}

TEST(cuts_go_from_halves_to_single_items)
{
    static const struct span expected[] = {{0, 3}, {3, 2}, {0, 2}, {2, 2}, {4, 1},
                                           {0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}};
    assert_int_equal(count_cuts(5), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        struct span cut = nth_cut(5, i);
        assert_memory_equal(&cut, &expected[i], sizeof cut);
    }
}

RUN_TESTS(cmocka_unit_test(
              with_any_seed_an_edge_input_has_each_near_repeat_with_its_answer_changed_both_ways),
          cmocka_unit_test(from_either_end_of_a_word_only_worst_inputs_are_slow),
          cmocka_unit_test(a_cut_sample_is_refused_after_its_whole_cases),
          cmocka_unit_test(a_sample_that_lacks_any_one_token_is_refused),
          cmocka_unit_test(the_marbles_suite_covers_all_4650_undisputed_queries),
          cmocka_unit_test(about_a_third_of_random_words_score_and_every_length_does),
          cmocka_unit_test(cuts_go_from_halves_to_single_items))
