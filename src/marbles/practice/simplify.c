// The steps by which a failing query is shrunk.
#include "marbles/practice/simplify.h"

#include <inttypes.h>

#include "base/minmax.h"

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
bool simplify_query(struct case_data *query, size_t step)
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
