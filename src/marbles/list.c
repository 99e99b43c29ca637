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
    uint64_t wanted;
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

// Lists the rows that start with the `laid` marbles of lister->row, and returns whether there are
// any. `open` is the last group, which may still grow. The group before it has `closed_size`
// marbles.
static bool list_from(struct lister *lister, size_t laid, struct group first, size_t closed_size,
                      struct group open)
{
    bool may_close = open.size != closed_size;
    struct group first_if_closed = first.size ? first : open;
    if (laid == lister->total) {
        if (!may_close || open.colour == first_if_closed.colour ||
            open.size == first_if_closed.size)
            return false;
        text_print(lister->out, "  %s\n", lister->row);
        lister->wanted--;
        return true;
    }
    uint16_t *failed_groups = failed_after(lister, first_if_closed);
    uint16_t open_bit = (uint16_t)(1U << group_index(open));
    may_close &= !(*failed_groups & open_bit);

    bool by_growing = false, by_closing = false;
    for (size_t colour = 0; colour < COLOURS; colour++) {
        if (!lister->wanted)
            return true; // the list is full, which must not be noted as a failure
        if (!lister->left.of[colour] || !(colour == open.colour ? open.size < SIZES : may_close))
            continue;
        lister->row[laid] = colour_letter(colour);
        lister->left.of[colour]--;
        if (colour == open.colour)
            by_growing = list_from(lister, laid + 1, first, closed_size,
                                   (struct group){colour, open.size + 1});
        else
            by_closing |=
                list_from(lister, laid + 1, first_if_closed, open.size, (struct group){colour, 1});
        lister->left.of[colour]++;
    }
    if (may_close && !by_closing)
        *failed_groups |= open_bit;
    return by_growing || by_closing;
}

void list_arrangements(struct list_memo *list_memo, struct bag bag, uint64_t limit,
                       struct text *out)
{
    struct lister lister = {list_memo, bag, bag_total(bag), limit, "", out};
    for (size_t colour = 0; colour < COLOURS && lister.wanted; colour++) {
        if (!bag.of[colour])
            continue;
        lister.row[0] = colour_letter(colour);
        lister.left.of[colour]--;
        list_from(&lister, 1, (struct group){0, 0}, 0, (struct group){colour, 1});
        lister.left.of[colour]++;
    }
}
