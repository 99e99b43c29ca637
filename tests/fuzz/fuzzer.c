// A libFuzzer target for each parser, chosen by FUZZ_PARSER. Beyond not crashing, what is read must
// survive being written and read again, and what is valid must read the same leniently.
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "boggle/dict/boards.h"
#include "boggle/dict/dict.h"
#include "boggle/dict/list.h"
#include "boggle/formats/formats.h"
#include "boggle/guess.h"
#include "cli/options.h"
#include "input/cases.h"
#include "input/problem.h"
#include "marbles_problem.h"
#include "practice/compare.h"
#include "practice/edit.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct error error;
static struct reader reader;

static struct reader *reading(const struct text *text)
{
    error = (struct error){0};
    reader_close(&reader); // as the last call left it
    reader_from_memory(&reader, text->bytes, text->length, &error);
    return &reader;
}

static void check_refusal(void)
{
    assert(error.status == STATUS_BAD_INPUT && error.at.line > 0 && error.at.column > 0);
    for (const char *c = error.message; *c; c++)
        assert((unsigned char)*c >= ' ');
    guess_format(&reader, NULL, &error);
}

static void answer(const struct problem *problem, const struct text *text, struct text *out)
{
    struct cases input;
    for (open_cases(&input, problem, reading(text)); read_next_case(&input);)
        problem->answer(input.current, input.number, out);
    assert(close_cases(&input));
    text_add(out, "", 1);
}

static void fuzz_problem(const struct problem *problem, const struct text *input,
                         struct text *scratch)
{
    struct text *clean = &scratch[0], *again = &scratch[1];
    const struct edit unchanged = {0};
    bool is_valid =
        validate_input(problem, reading(input), &(struct validation){.is_strict = true});
    if (!rewrite(problem, reading(input), &unchanged, clean)) {
        assert(!is_valid);
        check_refusal();
        return;
    }
    assert(!is_valid || text_equal(input, clean));
    assert(rewrite(problem, reading(clean), &unchanged, again) && text_equal(clean, again));
    answer(problem, input, &scratch[2]);
    answer(problem, clean, &scratch[3]);
    assert(strcasecmp(scratch[2].bytes, scratch[3].bytes) == 0);
}

static bool rewrite_list(const struct text *input, struct text *out)
{
    struct words words = {0};
    bool is_read = read_dict_list(reading(input), &words);
    for (size_t i = 0; i < words.count; i++)
        text_print(out, "%s\n", word_at(&words, i));
    words_free(&words);
    return is_read;
}

static bool rewrite_boards(const struct text *input, struct text *out)
{
    struct board board;
    struct position start;
    for (reading(input); read_dict_board(&reader, &board, &start);) {
        text_print(out, "%zu %zu\n", board.rows, board.columns);
        for (size_t cell = 0; cell < cell_count(&board); cell++) {
            char tile[] = {board.tiles[cell], '\0'};
            assert(*tile >= 'A' && *tile <= QU_TILE);
            text_print(out, "%s%c", *tile == QU_TILE ? "Qu" : tile,
                       (cell + 1) % board.columns ? ' ' : '\n');
        }
    }
    return !failed(&error);
}

static void fuzz_round_trip(bool (*write_again)(const struct text *, struct text *),
                            const struct text *input, struct text *scratch)
{
    if (write_again(input, &scratch[0]))
        assert(write_again(&scratch[0], &scratch[1]) && text_equal(&scratch[0], &scratch[1]));
    else
        check_refusal();
}

static enum verdict verdict_on(const struct text *output, bool ignore_space)
{
    struct text sample = {0};
    struct comparison comparison = {0};
    text_put(&sample, algospot.practice->sample);
    compare(&algospot, &sample, output, ignore_space, &comparison);
    enum verdict verdict = comparison.verdict;
    assert(comparison.first.number == (verdict != ACCEPTED));
    assert(comparison.first.output_at <= comparison.output.length);
    comparison_free(&comparison);
    text_free(&sample);
    return verdict;
}

// --ignore-space changes only one verdict.
static void fuzz_output(const struct text *output)
{
    enum verdict exact = verdict_on(output, false), by_items = verdict_on(output, true);
    assert(by_items != PRESENTATION_ERROR && (exact == PRESENTATION_ERROR || by_items == exact));
}

static void fuzz_options(const struct text *input, struct text *line)
{
    static const struct syntax syntax = {.flags = {{"--own", "VALUE", MODE_EXPLAIN, ""}}};
    char *arguments[16] = {NULL}, *rest = NULL;
    text_add(line, input->bytes, input->length);
    text_add(line, "", 1);
    for (size_t i = 0; i + 1 < COUNT_OF(arguments); i++)
        arguments[i] = strtok_r(i ? NULL : line->bytes, " \n", &rest);
    struct options options;
    error = (struct error){0};
    if (parse_options(&options, &syntax, arguments, &error))
        assert(options.time_limit > 0 && (options.mode != MODE_JUDGE || *options.command));
    else
        assert(error.status == STATUS_TROUBLE);
    free(options.paths);
}

static void fuzz(const char *parser, const struct text *input, struct text *scratch)
{
    const struct problem problems[] = {uva11283, algospot, gcpc2013, *marbles_problem()};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        if (strcmp(parser, problems[i].name) == 0) {
            fuzz_problem(&problems[i], input, scratch);
            return;
        }
    }
    if (strcmp(parser, "list") == 0) {
        fuzz_round_trip(rewrite_list, input, scratch);
    } else if (strcmp(parser, "boards") == 0) {
        fuzz_round_trip(rewrite_boards, input, scratch);
    } else if (strcmp(parser, "output") == 0) {
        fuzz_output(input);
    } else {
        assert(strcmp(parser, "options") == 0);
        fuzz_options(input, scratch);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *parser = getenv("FUZZ_PARSER");
    struct text input = {0}, scratch[] = {input, input, input, input};
    text_add(&input, (const char *)data, size);
    fuzz(parser ? parser : uva11283.name, &input, scratch);
    text_free(&input);
    for (size_t i = 0; i < COUNT_OF(scratch); i++)
        text_free(&scratch[i]);
    return 0;
}
