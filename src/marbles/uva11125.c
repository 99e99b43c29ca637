// UVa 11125, Arrange Some Marbles. The input is the number of queries, and then a line for each:
// the number of colours, and how many marbles there are of each. Each query gets its count of rows.
#include "marbles/uva11125.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/minmax.h"
#include "input/cases.h"
#include "marbles/practice/explain.h"
#include "marbles/practice/generate.h"
#include "marbles/practice/mistakes.h"
#include "marbles/practice/simplify.h"

enum { STATEMENT_QUERIES = 2999 };

static const struct field query_count = {
    .name = "the number of queries",
    .gap = "",
    .statement_min = 1,
    .statement_max = STATEMENT_QUERIES,
    .hard_max = CASE_LIMIT,
    .counts_cases = true,
};

static const struct field colour_count = {
    .name = "the number of colours",
    .gap = "\n",
    .statement_min = 1,
    .statement_max = COLOURS,
    .hard_max = COLOURS,
};

static bool read_query(struct case_data *current, struct reader *reader)
{
    struct query *query = &current->query;
    const struct field marble_count = {
        .name = "a number of marbles",
        .gap = " ",
        .statement_max = STATEMENT_MARBLES,
        .hard_max = MARBLE_LIMIT,
        .same_line = current->one_a_line,
    };
    if (!read_number(reader, &colour_count, &query->colours))
        return false;
    query->bag = (struct bag){0};
    for (uint32_t colour = 0; colour < query->colours; colour++)
        if (!read_number(reader, &marble_count, &query->bag.of[colour]))
            return false;
    if (!current->one_a_line)
        return true;
    if (*reader->at == '\n' || reader_skip_to_line_end(reader)) // the first test saves a call
        return true;
    return reader_expected(reader, reader_peek(reader), "the line to end after %" PRIu32 " count%s",
                           query->colours, plural(query->colours));
}

static void answer(struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    text_number(out, answer_query(&current->solver, &current->query), '\n');
}

// How many tokens are left on this line, counting no further than `most`.
static size_t count_tokens(struct reader *reader, size_t most)
{
    size_t count = 0;
    bool is_in_token = false;
    for (size_t offset = 0; offset < READER_LOOKAHEAD && count < most;) {
        if (is_line_end(reader_byte_at(reader, offset)))
            break;
        size_t space = reader_space_at(reader, offset);
        if (!space && !is_in_token)
            count++;
        is_in_token = space == 0;
        offset += larger(space, 1);
    }
    return count;
}

// A first line such as "2 3 3" is a whole query, so the number of queries has probably been lost.
// The file may still be read without an error, and so this leaves a note.
static void note_lost_count(struct reader *reader, uint32_t first_number)
{
    bool may_count_colours = first_number >= 1 && first_number <= COLOURS;
    if (!may_count_colours || count_tokens(reader, COLOURS + 1) != first_number)
        return;
    strcpy(reader->hint,
           "the first line is a whole query, so the number of queries may be missing before it");
    reader->note = reader->hint;
    reader->note_at = (struct position){.line = reader->line, .column = 1};
}

static bool read_head(struct cases *cases)
{
    struct reader *reader = cases->reader;

    if (!read_first_number(reader, &query_count, &cases->count))
        return false;
    note_lost_count(reader, cases->count);
    // In a stream of bare numbers, only the line ends can show that one is missing.
    cases->current->one_a_line = reader_skip_to_line_end(reader);
    return true;
}

static struct case_data *case_data_new(const struct case_data *config)
{
    struct case_data *current = allocate(1, sizeof *current);
    *current = *config;
    return current;
}

static void case_data_free(struct case_data *current)
{
    free(current->explaining.memo);
    free(current);
}

static const struct practice *practice_for(bool single_group);

// This is all that cli/run.c knows of the problem.
struct problem uva11125(const struct case_data *config)
{
    return (struct problem){
        .name = "uva11125",
        .case_name = "query",
        .case_count = &query_count,
        .config = config,
        .new_data = case_data_new,
        .free_data = case_data_free,
        .read_head = read_head,
        .read_case = read_query,
        .answer = answer,
        .practice = practice_for(config->solver.single_group),
    };
}

// The rest serves the practice modes, such as --explain and --judge.

enum {
    LEGAL_QUERIES = COUNTS * (1 + COUNTS * (1 + COUNTS * (1 + COUNTS))), // of 1 to 4 colours
    DISPUTED_QUERIES = SIZES * (1 + 2 + 3 + 4), // one group, of any one of those colours
    BRIEF_LIMIT = 10,                           // arrangements in a report's explanation
};

static void write_case(const struct case_data *current, uint32_t number, struct text *out)
{
    (void)number;
    const struct query *query = &current->query;
    text_print(out, "%" PRIu32, query->colours);
    for (size_t colour = 0; colour < query->colours; colour++)
        text_print(out, " %" PRIu32, query->bag.of[colour]);
    text_put(out, "\n");
}

static void explain_case(struct case_data *current, const struct view *view, struct text *out)
{
    if (!current->explaining.memo)
        current->explaining.memo = list_memo_new();
    uint64_t limit = view->brief ? BRIEF_LIMIT : current->explaining.limit;
    explain_query(&current->query, &current->solver, current->explaining.memo, limit, out);
}

static void generate_case(struct case_data *current, const struct plan *plan, uint32_t number)
{
    generate_query(&current->query, plan, number, current->solver.single_group);
}

static bool simplify_case(struct case_data *current, size_t step)
{
    return simplify_query(&current->query, step);
}

static bool remove_disputed(struct case_data *current)
{
    return !is_single_group(current->query.bag);
}

static const char *flags_for_answer(const struct case_data *current, struct slice given)
{
    char other_answer = current->solver.single_group ? '0' : '1';
    bool is_other_answer = slice_length(given) == 1 && *given.at == other_answer;
    if (!is_single_group(current->query.bag) || !is_other_answer)
        return NULL;
    return current->solver.single_group ? "Leaving out --single-group" : "Adding --single-group";
}

static bool answer_with_mistake(struct case_data *current, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)number;
    text_number(out, count_with_mistake(&current->query, &current->solver, misreading), '\n');
    return !is_single_group(current->query.bag);
}

static const struct practice as_stated = {
    .sample = "6\n2 3 3\n2 4 4\n2 6 6\n3 3 4 5\n3 4 5 6\n4 2 3 4 5\n",
    .smallest_input = "1\n1 0\n",
    .answer_items = 1,
    .real_judge = {.name = "UVa", .spacing = "UVa wants the white space exact."},
    .mistakes = marbles_mistakes,

    .wording.title = "UVa 11125, Arrange Some Marbles",
    .wording.cases_name = "queries",
    .wording.slow_causes = {"no memo", "a memo that is cleared for each query"},
    .wording.dispute = "a row of one group",

    .sizes.full_cases = STATEMENT_QUERIES,
    .sizes.fixed_cases = LEGAL_QUERIES - DISPUTED_QUERIES,
    .sizes.fixed_per_input = 600, // which makes an input no slower than a real file

    .callbacks.write_case = write_case,
    .callbacks.explain = explain_case,
    .callbacks.generate_case = generate_case,
    .callbacks.simplify = simplify_case,
    .callbacks.remove_disputed = remove_disputed,
    .callbacks.flags_for_answer = flags_for_answer,
    .callbacks.answer_with_mistake = answer_with_mistake,
};

// --single-group takes a side in the dispute, so a solution is then tested on every query.
static const struct practice *practice_for(bool single_group)
{
    static struct practice undisputed;
    if (!single_group)
        return &as_stated;
    undisputed = as_stated;
    undisputed.sizes.fixed_cases = LEGAL_QUERIES;
    undisputed.callbacks.remove_disputed = NULL;
    undisputed.wording.dispute = NULL;
    return &undisputed;
}
