// What the practice modes need of a marbles query: to explain, generate and simplify it, and to
// answer it as a solution with a known mistake would.
#include <inttypes.h>

#include "base/memory.h"
#include "marbles/uva11125.h"

enum {
    COUNTS = STATEMENT_MARBLES + 1,
    LEGAL_QUERIES = COUNTS * (1 + COUNTS * (1 + COUNTS * (1 + COUNTS))),
    DISPUTED_QUERIES = SIZES * (1 + 2 + 3 + 4),
    BRIEF_LIMIT = 10,
    FIRST_OF_SERIES = 3,
};

static void write_case(const struct case_data *query, uint32_t number, struct text *out)
{
    (void)number;
    text_print(out, "%" PRIu32, query->colours);
    for (size_t colour = 0; colour < query->colours; colour++)
        text_print(out, " %" PRIu32, query->bag.of[colour]);
    text_put(out, "\n");
}

static bool remove_disputed(struct case_data *query)
{
    return !is_single_group(query->bag);
}

static const char *flags_for_answer(const struct case_data *query, struct slice answer)
{
    if (!is_single_group(query->bag) || slice_length(answer) != 1 ||
        *answer.at != (query->single_group ? '0' : '1'))
        return NULL;
    return query->single_group ? "Leaving out --single-group" : "Adding --single-group";
}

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

static void explain(struct case_data *query, const struct view *view, struct text *out)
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

// Steps to the next legal query, as an odometer does, from "1 0" to "4 7 7 7 7".
static void next_query(struct case_data *query)
{
    size_t colour = query->colours;
    while (colour > 0 && ++query->bag.of[colour - 1] == COUNTS)
        query->bag.of[--colour] = 0;
    query->colours += colour == 0;
}

static void draw_query(struct case_data *query, const struct plan *plan)
{
    static const size_t most[] = {[SCALE_TINY] = 3,
                                  [SCALE_SMALL] = 5,
                                  [SCALE_FULL] = STATEMENT_MARBLES,
                                  [SCALE_HUGE] = STATEMENT_MARBLES};
    query->colours =
        plan->kind == KIND_WORST ? COLOURS : (uint32_t)rng_between(plan->rng, 1, COLOURS);
    query->bag = (struct bag){{0}};
    for (size_t colour = 0; colour < query->colours; colour++) {
        size_t count = most[plan->scale];
        if (plan->kind == KIND_RANDOM)
            count = rng_between(plan->rng, 0, count);
        else if (plan->kind == KIND_EDGE)
            count = rng_extreme(plan->rng, 0, count);
        else // if all bags were alike, remembering whole answers would be enough
            count -= rng_one_in(plan->rng, 3) ? rng_between(plan->rng, 1, 2) : 0;
        query->bag.of[colour] = (uint32_t)count;
    }
}

// Queries 3 to 17 of an edge input go back and forth between the first bag of this table and each
// of the other bags. Each other bag is much like the first, but has another answer. That catches a
// solution which keeps its answer for a similar query.
static const struct {
    uint32_t colours;
    struct bag bag;
} series[] = {
    {4, {{2, 3, 4, 5}}}, {4, {{1, 3, 4, 5}}}, // one marble fewer, of each colour in turn
    {4, {{2, 2, 4, 5}}}, {4, {{2, 3, 3, 5}}},
    {4, {{2, 3, 4, 4}}}, {4, {{3, 3, 4, 4}}}, // the same total
    {3, {{2, 3, 4}}},                         // the last colour left out
    {3, {{3, 4, 5}}},                         // and the first
};

static void generate_case(struct case_data *query, const struct plan *plan, uint32_t number)
{
    size_t step = number - FIRST_OF_SERIES, row = step % 2 ? step / 2 + 1 : 0;
    if (plan->kind == KIND_EDGE && number >= FIRST_OF_SERIES && step < 2 * COUNT_OF(series) - 1) {
        query->colours = series[row].colours;
        query->bag = series[row].bag;
        return;
    }
    bool is_in_order = plan->kind == KIND_FIXED;
    for (uint32_t left = is_in_order && number == 1 ? plan->first + 1 : 1; left > 0;) {
        if (is_in_order)
            next_query(query);
        else
            draw_query(query, plan);
        left -= !is_single_group(query->bag) || (is_in_order && query->single_group);
    }
}

static void drop_colour(struct case_data *query, size_t colour)
{
    if (colour >= query->colours || query->colours == 1)
        return;
    for (query->colours--; colour < query->colours; colour++)
        query->bag.of[colour] = query->bag.of[colour + 1];
    query->bag.of[colour] = 0;
}

// The steps: no marbles at all; one colour fewer; then three, two or one marble fewer in each
// choice of colours. One marble at a time would get stuck, as most small bags give 0.
static bool simplify(struct case_data *query, size_t step)
{
    enum { CHOICES = (1 << COLOURS) - 1 };
    if (step == 0) {
        query->colours = (uint32_t)smaller(query->colours, 1);
        query->bag = (struct bag){{0}};
    } else if (step <= COLOURS) {
        drop_colour(query, step - 1);
    } else if ((step -= COLOURS + 1) < (size_t)SIZES * CHOICES) {
        size_t chosen = CHOICES - step % CHOICES, amount = SIZES - step / CHOICES;
        for (size_t colour = 0; colour < COLOURS && !(chosen >> query->colours); colour++)
            if (chosen >> colour & 1)
                query->bag.of[colour] -= (uint32_t)smaller(amount, query->bag.of[colour]);
    } else {
        return false;
    }
    return true;
}

struct misreading {
    bool ends_not_compared, nothing_gives_zero;
};

static const struct mistake open_ends = {
    SOLVER_THAT "never compares the first and last groups",
    "Those two must differ in colour and in size, as if the row were a ring.",
};

static const struct mistake no_empty_row = {
    SOLVER_THAT "gives 0 for no marbles",
    "With no marbles at all there is one arrangement, the empty row.",
};

static const struct mistake_variant mistakes[] = {
    {&open_ends, &(const struct misreading){.ends_not_compared = true}},
    {&no_empty_row, &(const struct misreading){.nothing_gives_zero = true}},
    {NULL, NULL},
};

static bool answer_with_mistake(struct case_data *query, const struct misreading *misreading,
                                uint32_t number, struct text *out)
{
    (void)number;
    uint64_t count = misreading->ends_not_compared ? count_open_rows(query->memo, query->bag)
                                                   : query_answer(query);
    text_number(out, misreading->nothing_gives_zero && bag_total(query->bag) == 0 ? 0 : count,
                '\n');
    return !is_single_group(query->bag);
}

static const struct practice as_stated = {
    .title = "UVa 11125, Arrange Some Marbles",
    .cases_name = "queries",
    .answer_items = 1,
    .slow_causes = {"no memo", "a memo that is cleared for each query"},
    .real_judge = {.name = "UVa", .spacing = "UVa wants the white space exact."},
    .sample = "6\n2 3 3\n2 4 4\n2 6 6\n3 3 4 5\n3 4 5 6\n4 2 3 4 5\n",
    .smallest_input = "1\n1 0\n",
    .full_cases = STATEMENT_QUERIES,
    .fixed_cases = LEGAL_QUERIES - DISPUTED_QUERIES,
    .fixed_per_input = 600, // which makes an input no slower than a real file
    .mistakes = mistakes,
    .write_case = write_case,
    .explain = explain,
    .generate_case = generate_case,
    .simplify = simplify,
    .remove_disputed = remove_disputed,
    .dispute = "a row of one group",
    .flags_for_answer = flags_for_answer,
    .answer_with_mistake = answer_with_mistake,
};

// --single-group takes a side in the dispute, so a solution is then tested on every query.
const struct practice *uva11125_practice(bool single_group)
{
    static struct practice undisputed;
    if (!single_group)
        return &as_stated;
    undisputed = as_stated;
    undisputed.fixed_cases = LEGAL_QUERIES;
    undisputed.remove_disputed = NULL;
    undisputed.dispute = NULL;
    return &undisputed;
}
