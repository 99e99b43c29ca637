// UVa 11125, Arrange Some Marbles.
//
// Lay the row one group at a time. How it can go on depends only on the marbles left, the last
// group and the first, so each such state is counted once and remembered. No state depends on the
// query that led to it, and so one memo serves them all.
//
// Submit it to UVa as C++11. Its "ANSI C" is too old for this file.
#include <stdbool.h>
#include <stdio.h>

// A group is the number 3 * colour + size - 1. A bag of marbles has one octal digit a colour.
enum { GROUPS = 4 * 3, BAGS = 8 * 8 * 8 * 8 };

static int memo[BAGS][GROUPS][GROUPS]; // each count plus one, so that 0 means not yet counted

static bool may_touch(int group, int other)
{
    return group / 3 != other / 3 && group % 3 != other % 3; // another colour, and another size
}

// The bag that is left without the group, or -1 if it has too few of that colour.
static int without(int bag, int group)
{
    int shift = 3 * (group / 3), size = group % 3 + 1;
    return (bag >> shift & 7) < size ? -1 : bag - (size << shift);
}

// The ways to lay all of the bag after the group `last`, in a row that starts with `first`.
static int count_ways(int bag, int first, int last)
{
    if (bag == 0)
        return may_touch(first, last);
    if (memo[bag][first][last] == 0) {
        int ways = 0;
        for (int next = 0; next < GROUPS; next++)
            if (may_touch(last, next) && without(bag, next) >= 0)
                ways += count_ways(without(bag, next), first, next);
        memo[bag][first][last] = ways + 1;
    }
    return memo[bag][first][last] - 1;
}

int main(void)
{
    int queries, colours, marbles;
    if (scanf("%d", &queries) != 1)
        return 1;
    while (queries-- > 0 && scanf("%d", &colours) == 1) {
        int bag = 0;
        for (int colour = 0; colour < colours && scanf("%d", &marbles) == 1; colour++)
            bag = 8 * bag + marbles;
        int ways = bag == 0; // no marbles make one row, the empty one
        for (int first = 0; first < GROUPS; first++)
            if (without(bag, first) >= 0)
                ways += count_ways(without(bag, first), first, first);
        printf("%d\n", ways);
    }
    return 0;
}
