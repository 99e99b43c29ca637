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
    [UVA11283] = {{14, "Score for Boggle game #1: 6\n"}, {20, "Score for Boggle game #2: 1\n"}},
    [ALGOSPOT] = {{13, "PRETTY YES\nGIRL YES\nREPEAT YES\nKARA NO\nPANDORA NO\nGIAZAPX YES\n"}},
    [GCPC2013] = {{11, "8 CONTEST 4\n"}, {15, "14 PROGRAMM 4\n"}, {19, "2 GCPC 2\n"}},
    [UVA11125] =
        {{4, "0\n"}, {7, "8\n"}, {10, "12\n"}, {14, "174\n"}, {18, "1234\n"}, {23, "1440\n"}},
};

static const char *next_token(const char *at)
{
    at += strcspn(at, " \n");
    return at + strspn(at, " \n");
}

TEST(a_cut_sample_is_refused_after_its_whole_cases)
{
    for (enum format format = UVA11283; format <= UVA11125; format++) {
        const char *sample = problem_of(format)->practice->sample;
        size_t tokens = 0;
        for (const char *at = sample; *at; at = next_token(at), tokens++) {
            struct text got = {0}, expected = {0};
            for (size_t i = 0;
                 sample_cases[format][i].answer && sample_cases[format][i].tokens <= tokens; i++)
                text_put(&expected, sample_cases[format][i].answer);
            name_case("%s, on the input:\n%.*s", format_names[format], (int)(at - sample), sample);
            assert_int_equal(
                answer_all(problem_of(format), sample, (size_t)(at - sample), &got).status,
                STATUS_BAD_INPUT);
            assert_string_equal(as_string(&got), as_string(&expected));
            text_free(&got);
            text_free(&expected);
        }
    }
}

TEST(a_sample_that_lacks_any_one_token_is_refused)
{
    for (enum format format = UVA11283; format <= UVA11125; format++) {
        const char *sample = problem_of(format)->practice->sample;
        for (const char *at = sample; *at; at = next_token(at)) {
            struct text input = {0}, out = input;
            text_print(&input, "%.*s%s", (int)(at - sample), sample, at + strcspn(at, " \n"));
            name_case("%s, on the input:\n%s", format_names[format], as_string(&input));
            assert_int_equal(answer_all(problem_of(format), input.bytes, input.length, &out).status,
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
                if (!seen[code])
                    distinct++;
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
    struct rng rng = {.state = 1};
    struct plan plan = {.rng = &rng, .kind = KIND_RANDOM, .scale = SCALE_FULL, .cases = 100};
    struct case_data *current = uva11283.new_data(uva11283.config);
    const struct game *game = &current->game;
    size_t words = 0, scoring = 0;
    bool has_scored[WORD_LIMIT + 1] = {false}; // by length
    for (uint32_t number = 1; number <= plan.cases; number++) {
        uva11283.practice->callbacks.generate_case(current, &plan, number);
        words += game->words.count;
        for (size_t i = 0; i < game->words.count; i++) {
            if (oracle_has_word(&game->board, word_at(&game->words, i), false)) {
                scoring++;
                has_scored[word_length(&game->words, i)] = true;
            }
        }
    }
    name_case("%zu of %zu words score", scoring, words);
    assert_true(scoring * 100 > words * 28 && scoring * 100 < words * 39);
    for (size_t length = 0; length <= WORD_LIMIT; length++) {
        name_case("words of %zu letters", length);
        assert_int_equal(has_scored[length], length >= 3 && length <= 16);
    }
    uva11283.free_data(current);
}

// How a game is like the one before. With SAME_WORD, its first word is that game's last.
enum likeness { SAME_BOARD, SAME_LIST, SAME_WORD, LIKENESSES };

// Whether an answer has changed each way, between two games of one likeness.
struct changes {
    bool to_found, to_absent;
};

static bool have_same_list(const struct words *a, const struct words *b)
{
    return a->count == b->count && a->starts[a->count] == b->starts[b->count] &&
           memcmp(a->letters, b->letters, a->starts[a->count]) == 0;
}

static bool has_word_at(const struct game *game, size_t index, bool may_reuse)
{
    return oracle_has_word(&game->board, word_at(&game->words, index), may_reuse);
}

static void note_change(struct changes *changes, bool was_found, bool is_found)
{
    if (!was_found && is_found)
        changes->to_found = true;
    if (was_found && !is_found)
        changes->to_absent = true;
}

static void note_changes(const struct game *before, const struct game *now, bool may_reuse,
                         struct changes changes[static LIKENESSES])
{
    size_t last = before->words.count - 1;
    bool same_board = memcmp(before->board.tiles, now->board.tiles, cell_count(&now->board)) == 0;
    if (same_board || have_same_list(&before->words, &now->words)) {
        for (size_t i = 0; i <= last && i < now->words.count; i++)
            note_change(&changes[same_board ? SAME_BOARD : SAME_LIST],
                        has_word_at(before, i, may_reuse), has_word_at(now, i, may_reuse));
    } else if (strcmp(word_at(&before->words, last), word_at(&now->words, 0)) == 0) {
        note_change(&changes[SAME_WORD], has_word_at(before, last, may_reuse),
                    has_word_at(now, 0, may_reuse));
    }
}

static void check_near_repeats(const struct problem *problem, uint64_t seed)
{
    static const char *const likeness_names[] = {
        [SAME_BOARD] = "board", [SAME_LIST] = "list", [SAME_WORD] = "word"};
    struct rng rng = {.state = seed};
    struct plan plan = {.rng = &rng, .kind = KIND_EDGE, .scale = SCALE_SMALL, .cases = 9};
    struct case_data *current = problem->new_data(problem->config);
    const struct game *now = &current->game;
    struct game before = {0};
    struct changes changes[LIKENESSES] = {{0}};
    if (problem->practice->callbacks.generate_head)
        problem->practice->callbacks.generate_head(current, &plan);
    for (uint32_t number = 1; number <= plan.cases; number++) {
        problem->practice->callbacks.generate_case(current, &plan, number);
        if (before.words.count > 0)
            note_changes(&before, now, current->statement->may_reuse, changes);
        before.board = now->board;
        before.words.count = 0;
        for (size_t i = 0; i < now->words.count; i++)
            words_add(&before.words, word_at(&now->words, i), word_length(&now->words, i));
    }
    for (enum likeness likeness = SAME_BOARD; likeness < LIKENESSES; likeness++) {
        bool is_possible = problem != &gcpc2013 || likeness == SAME_LIST; // it has only one list
        name_case("%s, seed %zu: two games with the same %s", problem->name, (size_t)seed,
                  likeness_names[likeness]);
        assert_int_equal(changes[likeness].to_found, is_possible);
        assert_int_equal(changes[likeness].to_absent, is_possible);
    }
    words_free(&before.words);
    problem->free_data(current);
}

TEST(with_any_seed_an_edge_input_has_each_near_repeat_with_its_answer_changed_both_ways)
{
    for (enum format format = UVA11283; format <= GCPC2013; format++)
        for (uint64_t seed = 0; seed < 100; seed++)
            check_near_repeats(problem_of(format), seed);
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
            if (at == 0)
                longer[cell] = 1;
            for (size_t i = 0; i < count; i++)
                longer[cell] += walks[near[i]];
            steps += longer[cell];
        }
        memcpy(walks, longer, sizeof walks);
    }
    return steps;
}

static void check_slowest_word(const struct problem *problem, enum kind kind, bool backwards)
{
    struct rng rng = {.state = 1};
    struct plan plan = {.rng = &rng, .kind = kind, .scale = SCALE_FULL, .cases = 20};
    struct case_data *current = problem->new_data(problem->config);
    const struct game *game = &current->game;
    uint64_t most = 0;
    for (uint32_t number = 1; number <= plan.cases; number++) {
        problem->practice->callbacks.generate_case(current, &plan, number);
        for (size_t i = 0; i < game->words.count; i++) {
            uint64_t steps = count_steps(&game->board, word_at(&game->words, i), backwards);
            most = steps > most ? steps : most;
        }
    }
    name_case("%s, --kind %s: a search %s takes %llu steps", problem->name, kind_names[kind],
              backwards ? "backwards" : "forwards", (unsigned long long)most);
    if (kind == KIND_WORST)
        assert_true(most > 10000000);
    else
        assert_true(most < 4000);
    problem->free_data(current);
}

TEST(from_either_end_of_a_word_only_worst_inputs_are_slow)
{
    for (enum format format = UVA11283; format <= ALGOSPOT; format++) {
        for (enum kind kind = KIND_RANDOM; kind <= KIND_WORST; kind++) {
            check_slowest_word(problem_of(format), kind, false);
            check_slowest_word(problem_of(format), kind, true);
        }
    }
}

TEST(cuts_go_from_halves_to_single_items)
{
    static const struct span expected[] = {{0, 3}, {3, 2}, {0, 2}, {2, 2}, {4, 1},
                                           {0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}};
    assert_int_equal(count_cuts(5), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        struct span cut = nth_cut(5, i);
        name_case("cut %zu of 5 items", i);
        assert_int_equal(cut.first, expected[i].first);
        assert_int_equal(cut.count, expected[i].count);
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
