// However a file is spaced, the fast path gives the answers and the errors of the ordinary reader.
#include "answer_key.h"

#include "input/cases.h"

enum { SEEDS = 100, CASES = 3 };

// What stands in place of each LF of a clean file.
struct spacing {
    const char *line_end;
    size_t blanks_one_in; // how rare a line with blanks at its end is; 1 is every line
};

static const struct spacing spacings[] = {
    {.line_end = "\n", .blanks_one_in = 1},     {.line_end = "\n", .blanks_one_in = 9},
    {.line_end = "\r\n", .blanks_one_in = 1},   {.line_end = "\r\n", .blanks_one_in = 9},
    {.line_end = "\r", .blanks_one_in = 1},     {.line_end = "\r", .blanks_one_in = 9},
    {.line_end = "\n\n", .blanks_one_in = 9},   {.line_end = " ", .blanks_one_in = 9},
    {.line_end = "\n\n\n", .blanks_one_in = 9},
};

static void put_spaced(struct rng *rng, const char *clean, struct spacing spacing, struct text *out)
{
    static const char *const blanks[] = {" ", "\t", "   ", " \t"};
    for (const char *at = clean; *at; at++) {
        if (*at == '\n' && rng_one_in(rng, spacing.blanks_one_in))
            text_put(out, blanks[rng_below(rng, COUNT_OF(blanks))]);
        if (*at == '\n')
            text_put(out, spacing.line_end);
        else
            text_add(out, at, 1);
    }
}

// Puts so many spaces first that the reader's first or second block ends inside the text.
static void move_to_block_end(struct rng *rng, struct text *input)
{
    size_t block_end = sizeof((struct source *)NULL)->raw;
    if (rng_one_in(rng, 10))
        block_end += READER_BLOCK;
    struct text moved = {0};
    text_print(&moved, "%*s", (int)(block_end - rng_below(rng, input->length)), "");
    text_print(&moved, "%s", as_string(input));
    text_free(input);
    *input = moved;
}

// The fast path is never used while validating, and a validation that is not strict refuses
// nothing more than the ordinary reader does.
static struct error answer_without_fast_path(const struct problem *problem,
                                             const struct text *input, struct text *out)
{
    struct error error = {0};
    struct validation validation = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input->bytes, input->length, &error);
    reader.validation = &validation;
    for (open_cases(&cases, problem, &reader); read_next_case(&cases);)
        problem->answer(cases.current, cases.number, out);
    close_cases(&cases);
    reader_close(&reader);
    return error;
}

static void assert_paths_agree(const struct problem *problem, const struct text *input)
{
    struct text fast = {0}, ordinary = {0};
    struct error fast_error = answer_all(problem, input->bytes, input->length, &fast);
    struct error ordinary_error = answer_without_fast_path(problem, input, &ordinary);
    assert_string_equal(as_string(&fast), as_string(&ordinary));
    assert_int_equal(fast_error.status, ordinary_error.status);
    assert_int_equal(fast_error.at.line, ordinary_error.at.line);
    assert_int_equal(fast_error.at.column, ordinary_error.at.column);
    if (!strstr(ordinary_error.message, "a carriage return")) // which only a validation says
        assert_string_equal(fast_error.message, ordinary_error.message);
    text_free(&fast);
    text_free(&ordinary);
}

// Tries one file whole, then with one byte changed, and then cut short too.
static void check_file(enum format format, struct spacing spacing, uint64_t seed)
{
    static const char damage[] = " \t\n\r7A?";
    struct rng rng = {.state = seed};
    struct test_case cases[CASES];
    for (size_t i = 0; i < CASES; i++)
        cases[i] = random_case(&rng, format, 20);
    struct answer_key key = write_key(format, cases, NULL, CASES, "\n");
    struct text clean = key.input;
    key.input = (struct text){0};
    put_spaced(&rng, as_string(&clean), spacing, &key.input);
    size_t length = key.input.length;
    move_to_block_end(&rng, &key.input);
    char *text = key.input.bytes + key.input.length - length;

    name_case("%s, seed %zu:\n%s", problem_of(format)->name, (size_t)seed, text);
    assert_answered(&key);
    size_t at = rng_below(&rng, length);
    text[at] = damage[rng_below(&rng, strlen(damage))];
    name_case("%s, seed %zu, with byte %zu changed:\n%s", problem_of(format)->name, (size_t)seed,
              at, text);
    assert_paths_agree(problem_of(format), &key.input);
    key.input.length -= rng_below(&rng, length);
    assert_paths_agree(problem_of(format), &key.input);

    for (size_t i = 0; i < CASES; i++)
        words_free(&cases[i].words);
    text_free(&clean);
    key_free(&key);
}

TEST(the_fast_path_agrees_with_the_ordinary_one_on_answers_and_errors)
{
    for (enum format format = UVA11283; format <= UVA11125; format++)
        for (size_t i = 0; i < COUNT_OF(spacings); i++)
            for (uint64_t seed = 1; seed <= SEEDS; seed++)
                check_file(format, spacings[i], seed);
}

RUN_TESTS(cmocka_unit_test(the_fast_path_agrees_with_the_ordinary_one_on_answers_and_errors))
