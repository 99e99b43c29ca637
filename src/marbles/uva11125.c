#include "marbles/uva11125.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"

static const struct field query_count = {
    .name = "the number of queries",
    .gap = "",
    .statement_min = 1,
    .statement_max = STATEMENT_QUERIES,
    .hard_max = CASE_LIMIT,
};

static const struct field colour_count = {
    .name = "the number of colours",
    .gap = "\n",
    .statement_min = 1,
    .statement_max = COLOURS,
    .hard_max = COLOURS,
};

static void *open_query(const struct problem *problem, struct error *error)
{
    struct query *query = allocate(error, 1, sizeof *query);
    if (query)
        query->settings = problem->context;
    return query;
}

static bool read_head(void *state, struct reader *reader, uint32_t *cases)
{
    struct query *query = state;
    if (!read_first_number(reader, &query_count, cases))
        return false;
    // In a stream of bare numbers, only the line ends can show that one is missing.
    query->one_a_line = !reader->strict && reader_skip_to_line_end(reader);
    return true;
}

static bool read_case(void *state, struct reader *reader, bool is_last)
{
    (void)is_last;
    struct query *query = state;
    const struct field marble_count = {
        .name = "a number of marbles",
        .gap = " ",
        .statement_max = STATEMENT_MARBLES,
        .hard_max = MARBLE_LIMIT,
        .same_line = query->one_a_line,
    };
    if (!read_number(reader, &colour_count, &query->colours))
        return false;
    query->bag = (struct bag){{0}};
    for (uint32_t colour = 0; colour < query->colours; colour++)
        if (!read_number(reader, &marble_count, &query->bag.of[colour]))
            return false;
    if (!query->one_a_line || *reader->at == '\n' || reader_skip_to_line_end(reader))
        return true;
    return reader_expected(reader, reader_peek(reader), "the line to end after %" PRIu32 " count%s",
                           query->colours, query->colours == 1 ? "" : "s");
}

uint64_t query_answer(const struct query *query)
{
    if (query->settings->single_group && is_single_group(query->bag))
        return 1;
    return count_arrangements(&query->settings->memo, query->bag);
}

static void answer(void *state, uint32_t number, struct text *out)
{
    (void)number;
    text_number(out, query_answer(state), '\n');
}

struct problem uva11125(struct settings *settings)
{
    return (struct problem){
        .name = "uva11125",
        .case_name = "query",
        .cases = &query_count,
        .practice = &uva11125_practice,
        .context = settings,
        .open = open_query,
        .close = free,
        .read_head = read_head,
        .read_case = read_case,
        .answer = answer,
    };
}
