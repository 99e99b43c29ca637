// Explains a query: lists its first rows, or names the rule that leaves it none.
#include "marbles/practice/explain.h"

#include <inttypes.h>

// Writes the bag as in "4 of A, 2 of B:".
static void put_bag(const struct query *query, struct text *out)
{
    for (size_t colour = 0; colour < query->colours; colour++) {
        bool is_last = colour + 1 == query->colours;
        text_print(out, "%" PRIu32 " of %c%s", query->bag.of[colour], colour_letter(colour),
                   is_last ? ":\n" : ", ");
    }
}

static void put_only_row(struct bag bag, struct text *out)
{
    text_put(out, "  ");
    for (size_t colour = 0; colour < COLOURS; colour++)
        for (uint32_t i = 0; i < bag.of[colour]; i++)
            text_print(out, "%c", colour_letter(colour));
    text_put(out, "\n");
}

static void explain_no_rows(struct memo *memo, struct bag bag, struct text *out)
{
    if (count_open_rows(memo, bag) > 0)
        text_put(out, "In each row that obeys the other rules, the first and last groups share a\n"
                      "colour or a size.\n");
    else
        text_put(out, "No row has groups of 1 to 3 whose neighbours differ in size.\n");
}

void explain_query(const struct query *query, const struct solver *solver,
                   struct list_memo *list_memo, uint64_t limit, struct text *out)
{
    uint64_t count = answer_query(solver, query);
    uint64_t listed = count < limit ? count : limit;
    put_bag(query, out);
    if (bag_total(query->bag) == 0) {
        text_put(out, "With no marbles there is one arrangement, the empty row.\n");
    } else if (is_single_group(query->bag)) {
        if (listed > 0)
            put_only_row(query->bag, out);
        text_put(out, "The only row is one group, both first and last.\n"
                      "Solutions disagree: it counts only with --single-group.\n");
    } else if (count == 0) {
        explain_no_rows(solver->memo, query->bag, out);
    } else {
        list_arrangements(list_memo, query->bag, listed, out);
        if (count > listed)
            text_print(out, "  and %" PRIu64 " more\n", count - listed);
    }
}
