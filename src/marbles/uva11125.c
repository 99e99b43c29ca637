// UVa 11125, Arrange Some Marbles. The input is the number of queries, and then a line for each:
// the number of colours, and how many marbles there are of each. Each query gets its count of rows.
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
    .counts_cases = true,
};

static const struct field colour_count = {
    .name = "the number of colours",
    .gap = "\n",
    .statement_min = 1,
    .statement_max = COLOURS,
    .hard_max = COLOURS,
};

static bool read_query(struct case_data *query, struct reader *reader)
{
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
                           query->colours, plural(query->colours));
}

static void answer(struct case_data *query, uint32_t number, struct text *out)
{
    (void)number;
    text_number(out, query_answer(query), '\n');
}

// How many tokens are left on this line, counting no further than `most`.
static size_t count_tokens(struct reader *reader, size_t most)
{
    size_t count = 0, offset = 0;
    for (bool in_token = false; offset < READER_LOOKAHEAD && count < most &&
                                !is_line_end(reader_byte_at(reader, offset));) {
        size_t space = reader_space_at(reader, offset);
        count += !space && !in_token;
        in_token = !space;
        offset += larger(space, 1);
    }
    return count;
}

// A first line such as "2 3 3" is a whole query, so the number of queries has probably been lost.
// The file may still be read without an error, and so this leaves a note.
static void note_lost_count(struct reader *reader, uint32_t first_number)
{
    if (first_number == 0 || first_number > COLOURS ||
        count_tokens(reader, COLOURS + 1) != first_number)
        return;
    strcpy(reader->hint,
           "the first line is a whole query, so the number of queries may be missing before it");
    reader->note = reader->hint;
    reader->note_at = (struct position){reader->line, 1};
}

static bool read_head(struct cases *cases)
{
    struct reader *reader = cases->reader;
    struct case_data *query = cases->current;
    if (!read_first_number(reader, &query_count, &cases->count))
        return false;
    note_lost_count(reader, cases->count);
    // In a stream of bare numbers, only the line ends can show that one is missing.
    query->one_a_line = reader_skip_to_line_end(reader);
    return true;
}

static struct case_data *open_query(const struct case_data *config)
{
    return memcpy(allocate(1, sizeof *config), config, sizeof *config);
}

static void close_query(struct case_data *query)
{
    free(query->list_memo);
    free(query);
}

struct problem uva11125(const struct case_data *config)
{
    return (struct problem){
        .name = "uva11125",
        .case_name = "query",
        .case_count = &query_count,
        .practice = uva11125_practice(config->single_group),
        .config = config,
        .open = open_query,
        .close = close_query,
        .read_head = read_head,
        .read_case = read_query,
        .answer = answer,
    };
}
