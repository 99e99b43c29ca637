// Makes a failing query smaller. It takes marbles from several colours at once, since one marble at
// a time would get stuck: most small bags give 0.
#include "marbles/practice/simplify.h"

#include "base/bits.h"
#include "base/minmax.h"

// A choice of colours has a bit for each: 0b0101 is A and C. CHOICES counts all but the empty one.
enum { CHOICES = (1 << COLOURS) - 1 };

static void drop_colour(struct query *query, size_t dropped)
{
    if (dropped >= query->colours || query->colours == 1)
        return;
    query->colours--;
    for (size_t colour = dropped; colour < query->colours; colour++)
        query->bag.of[colour] = query->bag.of[colour + 1];
    query->bag.of[query->colours] = 0;
}

// Takes up to `amount` marbles from each chosen colour. A choice with a colour that the query lacks
// would repeat another choice, and so changes nothing.
static void take_marbles(struct query *query, size_t choice, size_t amount)
{
    bool has_missing_colour = (choice >> query->colours) != 0;
    if (has_missing_colour)
        return;
    for (size_t colour = 0; colour < query->colours; colour++)
        if (has_bit(choice, colour))
            query->bag.of[colour] -= (uint32_t)smaller(amount, query->bag.of[colour]);
}

// The steps come in groups: no marbles at all; one colour fewer; then three, two or one marble
// fewer in each choice of colours. To pass over a group, the code takes the
// group's size off `step`.
bool simplify_query(struct query *query, size_t step)
{
    if (step == 0) {
        *query = (struct query){.colours = (uint32_t)smaller(query->colours, 1)};
        return true;
    }
    step--;

    if (step < COLOURS) {
        drop_colour(query, step);
        return true;
    }
    step -= COLOURS;

    if (step >= (size_t)SIZES * CHOICES)
        return false;
    size_t choice = CHOICES - step % CHOICES;
    size_t amount = SIZES - step / CHOICES;
    take_marbles(query, choice, amount);
    return true;
}
