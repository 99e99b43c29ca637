// Counts the legal rows of a bag of marbles, by dynamic programming over smaller bags.
//
// The plain solution, samples/uva11125/solution.c, adds one group at a time too, but remembers the
// colour and the size of both end groups: 4,096 bags * 12 * 12 states. Here subtraction takes the
// place of those colours: "starts with another colour" is all the rows, less those with this one.
//
// A group is a run of 1 to 3 marbles of one colour, and neighbouring groups differ in size. Leave
// aside, for now, the rule that the first and last groups differ, and count two sets of rows:
//
//   A row that starts with colour A is a group of A, in front of a row of the other marbles that
//   starts with another colour and another size.
//
//   A "loop" is a row that starts and ends with A. It is a group of A, behind a row of the other
//   marbles that starts with A, is no loop, and ends with another size.
//
// The answer is then, over every colour, the rows less the loops, where the end groups differ in
// size. For example, three of A and two of B:
//
//     rows that start with A    AAA BB    (in A BB AA, two neighbours have one size)
//     rows that start with B    BB AAA    B AAA B
//     loops among them          B AAA B
//     the answer                3 - 1 = 2
//
// Rows are counted separately for each pair of sizes of their end groups, but the memo needs no
// colour at all. So the statement's whole range is 330 sorted bags. A sum may overflow on the way,
// but unsigned arithmetic still gives the exact answer, because the answer itself fits 64 bits.
//
// Cost: about a thousand additions for each sorted bag, once; after that a query is one look-up.
#include "marbles/count.h"

#include <assert.h>
#include <stddef.h>

// The rows of one bag that start with a given colour, and the loops among them.
struct starting {
    struct by_ends rows, loops;
};

static inline struct bag sorted(struct bag bag);
static inline uint32_t rank_of(struct bag bag);
static struct memo_entry count_rows(struct memo *memo, struct bag bag);

// Colours are interchangeable, so bags with the same counts in any order share an entry.
static inline const struct memo_entry *look_up(struct memo *memo, struct bag bag)
{
    bag = sorted(bag);
    assert(bag.of[COLOURS - 1] <= MARBLE_LIMIT);
    struct memo_entry *entry = &memo->bags[rank_of(bag)];
    if (!entry->is_known)
        *entry = count_rows(memo, bag);
    return entry;
}

uint64_t count_arrangements(struct memo *memo, struct bag bag)
{
    return look_up(memo, bag)->arrangements;
}

// Applies the two recurrences, for a new group of size + 1 marbles. `all` counts the rows of the
// bag without that group. `own` counts only the rows among them that start with
// the new group's colour.
static inline void add_group(struct starting *to, size_t size, const struct by_ends *all,
                             const struct starting *own)
{
    // The two sizes that the new group may stand next to.
    size_t one = (size + 1) % SIZES;
    size_t other = (size + 2) % SIZES;
    for (size_t far = 0; far < SIZES; far++) { // the size at the other end of the row
        // In front of a row that starts with another colour.
        to->rows.of[size][far] = all->of[one][far] - own->rows.of[one][far] + all->of[other][far] -
                                 own->rows.of[other][far];
        // Behind a row that starts with this colour and ends with another.
        to->loops.of[far][size] = own->rows.of[far][one] - own->loops.of[far][one] +
                                  own->rows.of[far][other] - own->loops.of[far][other];
    }
}

// Counts the rows of the bag that start with this colour. It takes all the colour's marbles out,
// and then puts them back one by one. With n of them in the bag, the first group has 1, 2 or 3, so
// the rest of the row is a row of the bag with n - 1, n - 2 or n - 3. For three of A and two of B:
//
//     n   A in front of   AA in front of   AAA in front of   so with[n] counts
//     1   BB                                                 A BB
//     2   BB A            (BB)                               A BB A
//     3   (B AA B)        (BB A)           BB                AAA BB
//
// The middle columns have the rows that start with B: those of all_with, less those of `with`. A
// row in brackets starts with a group of the new group's size, and so is not counted.
static struct starting starting_with(struct memo *memo, struct bag bag, size_t colour)
{
    // For the bag with n marbles of the colour: all its rows, and those that start with the colour.
    const struct by_ends *all_with[MARBLE_LIMIT];
    struct starting with[MARBLE_LIMIT + 1];
    uint32_t total = bag.of[colour];
    bool is_only_colour = total == bag_total(bag);
    with[0] = (struct starting){0};
    for (uint32_t n = 1; n <= total; n++) {
        bag.of[colour] = n - 1;
        all_with[n - 1] = &look_up(memo, bag)->rows;
        // While some size of group is not possible, add_group leaves the counts for it unset.
        if (n < SIZES)
            with[n] = (struct starting){0};
        add_group(&with[n], 0, all_with[n - 1], &with[n - 1]);
        if (n >= 2)
            add_group(&with[n], 1, all_with[n - 2], &with[n - 2]);
        if (n >= 3)
            add_group(&with[n], 2, all_with[n - 3], &with[n - 3]);
        // The row of one group stands in front of nothing, so add_group has missed it.
        if (is_only_colour && n <= SIZES) {
            with[n].rows.of[n - 1][n - 1] = 1;
            with[n].loops.of[n - 1][n - 1] = 1;
        }
    }
    return with[total];
}

static struct memo_entry count_rows(struct memo *memo, struct bag bag)
{
    struct memo_entry entry = {.is_known = true};
    if (bag_total(bag) == 0)
        entry.arrangements = 1; // the empty row
    struct starting starting;
    for (size_t colour = 0; colour < COLOURS; colour++) {
        // The bag is sorted, and two colours with the same count start the same number of rows.
        if (colour == 0 || bag.of[colour] != bag.of[colour - 1])
            starting = starting_with(memo, bag, colour);
        for (size_t first = 0; first < SIZES; first++) {
            for (size_t last = 0; last < SIZES; last++) {
                uint64_t rows = starting.rows.of[first][last];
                entry.rows.of[first][last] += rows;
                if (first != last)
                    entry.arrangements += rows - starting.loops.of[first][last];
            }
        }
    }
    return entry;
}

static inline void order(uint32_t *low, uint32_t *high)
{
    uint32_t a = *low;
    uint32_t b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

// A sorting network: five swaps put any four counts in order.
static inline struct bag sorted(struct bag bag)
{
    order(&bag.of[0], &bag.of[1]);
    order(&bag.of[2], &bag.of[3]);
    order(&bag.of[0], &bag.of[2]);
    order(&bag.of[1], &bag.of[3]);
    order(&bag.of[1], &bag.of[2]);
    return bag;
}

// Numbers the sorted bags from 0, with no gaps, in the combinatorial number system: 0 0 0 0 is 0,
// 0 0 0 1 is 1, 0 0 1 1 is 2, 0 1 1 1 is 3, 1 1 1 1 is 4, 0 0 0 2 is 5, and so on.
static inline uint32_t rank_of(struct bag bag)
{
    uint32_t a = bag.of[0];
    uint32_t b = bag.of[1];
    uint32_t c = bag.of[2];
    uint32_t d = bag.of[3];
    return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
}

uint64_t count_open_rows(struct memo *memo, struct bag bag)
{
    if (bag_total(bag) == 0)
        return 1; // the empty row
    const struct memo_entry *entry = look_up(memo, bag);
    uint64_t sum = 0;
    for (size_t first = 0; first < SIZES; first++)
        for (size_t last = 0; last < SIZES; last++)
            sum += entry->rows.of[first][last];
    return sum;
}

bool is_single_group(struct bag bag)
{
    uint32_t total = bag_total(bag);
    for (size_t colour = 0; colour < COLOURS; colour++)
        if (bag.of[colour] == total)
            return total >= 1 && total <= SIZES;
    return false;
}
