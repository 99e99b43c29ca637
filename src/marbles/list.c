// Lists the legal rows of a bag. Laying one marble at a time, lowest colour first, gives
// alphabetical order with no sorting. Cost: a step for each marble listed, and one for each
// part-built row that has no legal ending, which a memo then keeps from being tried again.
#include "marbles/list.h"

#include "base/memory.h"

enum {
    BAGS = (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1) * (MARBLE_LIMIT + 1),
    GROUPS = COLOURS * SIZES,
};

// The table is indexed by the marbles left and by the row's first group. Each entry has a bit for
// each last group, which is set once no legal row is known to go on from there.
struct list_memo {
    uint16_t last_groups[BAGS][GROUPS];
};

struct list_memo *list_memo_new(void)
{
    return allocate(1, sizeof(struct list_memo));
}

struct group {
    size_t colour, size; // size 0 is no group
};

struct lister {
    struct list_memo *list_memo;
    struct bag left;
    size_t total;
    uint64_t wanted; // how many more rows to list
    char row[COLOURS * MARBLE_LIMIT + 1];
    struct text *out;
};

static size_t group_index(struct group group)
{
    return group.colour * SIZES + group.size - 1;
}

static uint16_t *failed_after(const struct lister *lister, struct group first)
{
    size_t index = 0;
    for (size_t colour = 0; colour < COLOURS; colour++)
        index = index * (MARBLE_LIMIT + 1) + lister->left.of[colour];
    return &lister->list_memo->last_groups[index][group_index(first)];
}

// The groups of a part-built row that affect how it may go on. In A BBB AA, the first group is A,
// the open one is AA, and the closed one before it has size 3.
struct groups {
    struct group first; // of size 0 while the open group is the only one
    size_t closed_size;
    struct group open; // the last group, which may still grow
};

static struct group first_group(struct groups groups)
{
    return groups.first.size ? groups.first : groups.open;
}

static bool may_close(struct groups groups)
{
    return groups.open.size != groups.closed_size;
}

static bool may_end(struct groups groups)
{
    struct group first = first_group(groups);
    struct group last = groups.open;
    bool ends_differ = first.colour != last.colour && first.size != last.size;
    return may_close(groups) && ends_differ;
}

static struct groups with_marble(struct groups groups, size_t colour)
{
    if (colour == groups.open.colour) {
        groups.open.size++;
        return groups;
    }
    return (struct groups){.first = first_group(groups),
                           .closed_size = groups.open.size,
                           .open = {.colour = colour, .size = 1}};
}

static bool list_from(struct lister *lister, size_t laid, struct groups groups);

// Lays the last marble of `groups` after the `laid` others, and lists the rows
// that go on from there.
static bool lay_marble(struct lister *lister, size_t laid, struct groups groups)
{
    size_t colour = groups.open.colour;
    lister->row[laid] = colour_letter(colour);
    lister->left.of[colour]--;
    bool has_rows = list_from(lister, laid + 1, groups);
    lister->left.of[colour]++;
    return has_rows;
}

// Lists the rows that start with the `laid` marbles of lister->row, and returns
// whether there are any.
static bool list_from(struct lister *lister, size_t laid, struct groups groups)
{
    if (laid == lister->total) {
        if (!may_end(groups))
            return false;
        text_print(lister->out, "  %s\n", lister->row);
        lister->wanted--;
        return true;
    }
    uint16_t *failed_groups = failed_after(lister, first_group(groups));
    uint16_t open_bit = (uint16_t)(1U << group_index(groups.open));
    bool is_worth_closing = may_close(groups) && !(*failed_groups & open_bit);

    bool has_rows = false, has_rows_by_closing = false;
    for (size_t colour = 0; colour < COLOURS; colour++) {
        if (!lister->wanted)
            return true; // the list is full, which must not be noted as a failure
        bool closes = colour != groups.open.colour;
        bool fits = closes ? is_worth_closing : groups.open.size < SIZES;
        if (!fits || lister->left.of[colour] == 0)
            continue;
        if (lay_marble(lister, laid, with_marble(groups, colour))) {
            has_rows = true;
            if (closes)
                has_rows_by_closing = true;
        }
    }
    if (is_worth_closing && !has_rows_by_closing)
        *failed_groups |= open_bit;
    return has_rows;
}

void list_arrangements(struct list_memo *list_memo, struct bag bag, uint64_t limit,
                       struct text *out)
{
    struct lister lister = {
        .list_memo = list_memo, .left = bag, .total = bag_total(bag), .wanted = limit, .out = out};
    for (size_t colour = 0; colour < COLOURS && lister.wanted; colour++)
        if (bag.of[colour] > 0)
            lay_marble(&lister, 0, (struct groups){.open = {.colour = colour, .size = 1}});
}
