// Says why a query's answer is what it is.
#include "marbles/practice/explain.h"

#include <inttypes.h>

#include "marbles/list.h"

enum { BRIEF_LIMIT = 10 };

static void explain_single_group(const struct case_data *query, uint64_t limit, struct text *out)
{
    if (query->single_group && limit) {
        text_put(out, "  ");
        for (size_t colour = 0; colour < COLOURS; colour++)
            for (uint32_t i = 0; i < query->bag.of[colour]; i++)
                text_print(out, "%c", (int)('A' + colour));
        text_put(out, "\n");
    }
    text_put(out, "The only row is one group, both first and last.\n"
                  "Solutions disagree: it counts only with --single-group.\n");
}

void explain_query(struct case_data *query, const struct view *view, struct text *out)
{
    uint64_t count = query_answer(query);
    uint64_t limit = view->brief ? BRIEF_LIMIT : query->list_limit;
    for (size_t colour = 0; colour < query->colours; colour++)
        text_print(out, "%" PRIu32 " of %c%s", query->bag.of[colour], (int)('A' + colour),
                   colour + 1 < query->colours ? ", " : ":\n");

    if (bag_total(query->bag) == 0) {
        text_put(out, "With no marbles there is one arrangement, the empty row.\n");
    } else if (is_single_group(query->bag)) {
        explain_single_group(query, limit, out);
    } else if (count == 0) {
        text_put(
            out,
            count_open_rows(query->memo, query->bag)
                ? "In each row that obeys the other rules, the first and last groups share a\ncolour or a size.\n"
                : "No row has groups of 1 to 3 whose neighbours differ in size.\n");
    } else {
        if (!query->list_memo)
            query->list_memo = list_memo_new();
        list_arrangements(query->list_memo, query->bag, count < limit ? count : limit, out);
        if (count > limit)
            text_print(out, "  and %" PRIu64 " more\n", count - limit);
    }
}
