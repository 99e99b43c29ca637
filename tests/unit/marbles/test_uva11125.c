// Reading the marbles format, and its advice on --single-group.
#include "support.h"

#include "input/cases.h"
#include "marbles/uva11125.h"
#include "marbles_problem.h"
#include "practice/compare.h"

struct result {
    bool is_answered;
    bool is_warned; // of a missing count: in its error if it has one, and otherwise in a note
};

static struct result read_input(struct text *input)
{
    struct error error = {0};
    struct reader reader;
    struct result result;
    name_case("the input:\n%s", as_string(input));
    reader_from_memory(&reader, input->bytes, input->length, &error);
    result.is_answered = validate_input(marbles_problem(), &reader, NULL);
    const char *said = result.is_answered ? reader.note : error.message;
    result.is_warned = said && strstr(said, "number of queries may be missing");
    reader_close(&reader);
    return result;
}

static void put_random_query(struct rng *rng, struct text *out)
{
    size_t colours = rng_between(rng, 1, COLOURS);
    text_print(out, "%zu", colours);
    for (size_t i = 0; i < colours; i++)
        text_print(out, " %zu", rng_below(rng, 8));
    text_put(out, "\n");
}

TEST(a_file_without_its_count_is_never_answered_in_silence)
{
    enum { FILES = 20000 };
    struct rng rng = {.state = 1};
    size_t answered_without_count = 0;
    for (int i = 0; i < FILES; i++) {
        struct text queries = {0}, whole = {0};
        size_t count = rng_between(&rng, 1, 6);
        for (size_t query = 0; query < count; query++)
            put_random_query(&rng, &queries);
        text_print(&whole, "%zu\n%s", count, as_string(&queries));

        struct result without_count = read_input(&queries);
        assert_true(without_count.is_warned);
        if (without_count.is_answered)
            answered_without_count++;
        struct result with_count = read_input(&whole);
        assert_true(with_count.is_answered);
        assert_false(with_count.is_warned);
        text_free(&queries);
        text_free(&whole);
    }
    name_case("too few files were answered to test the note, and not only the error");
    assert_true(answered_without_count > FILES / 100);
}

TEST(single_group_is_advised_only_where_it_would_put_the_answer_right)
{
    static const struct {
        bool has_flag;
        const char *query, *given, *advice;
    } rows[] = {
        {.has_flag = false, .query = "1 2", .given = "1", .advice = "Adding --single-group"},
        {.has_flag = false, .query = "1 2", .given = "2", .advice = "none"},
        {.has_flag = false, .query = "1 2", .given = "10", .advice = "none"},
        {.has_flag = false, .query = "2 3 3", .given = "1", .advice = "none"},
        {.has_flag = true, .query = "1 2", .given = "0", .advice = "Leaving out --single-group"},
        {.has_flag = true, .query = "1 2", .given = "2", .advice = "none"},
        {.has_flag = true, .query = "2 4 4", .given = "0", .advice = "none"},
    };
    static struct memo memo;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct case_data config = {.solver = {.memo = &memo, .single_group = rows[i].has_flag}};
        struct problem problem = uva11125(&config);
        struct text input = {0}, output = {0};
        struct comparison comparison = {0};
        text_print(&input, "1\n%s\n", rows[i].query);
        text_print(&output, "%s\n", rows[i].given);
        name_case("the answer %s to %s, %s --single-group", rows[i].given, rows[i].query,
                  rows[i].has_flag ? "with" : "without");
        compare(&problem, &input, &output, false, &comparison);
        assert_int_equal(comparison.verdict, WRONG_ANSWER);
        assert_string_equal(comparison.other_flags ? comparison.other_flags : "none",
                            rows[i].advice);
        comparison_free(&comparison);
        text_free(&input);
        text_free(&output);
    }
}

RUN_TESTS(cmocka_unit_test(a_file_without_its_count_is_never_answered_in_silence),
          cmocka_unit_test(single_group_is_advised_only_where_it_would_put_the_answer_right))
