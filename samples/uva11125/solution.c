/* Baseline for UVa 11125: stdio tokens and one memo over (marbles left, first group, last group).
 * Clean input only. */
#include <stdio.h>

static int memo[4096][12][12]; /* ways + 1, or 0 while unknown; a group is colour * 3 + size - 1 */

static int clash(int a, int b)
{
    return a / 3 == b / 3 || a % 3 == b % 3;
}

/* Takes a group from `left`, which packs three bits a colour; -1 if too few marbles remain. */
static int take(int left, int group)
{
    int shift = group / 3 * 3, size = group % 3 + 1;
    return (left >> shift & 7) < size ? -1 : left - (size << shift);
}

static int ways(int left, int first, int last)
{
    if (!left)
        return !clash(first, last);
    int *known = &memo[left][first][last];
    if (!*known) {
        int sum = 0;
        for (int next = 0; next < 12; next++)
            if (!clash(next, last) && take(left, next) >= 0)
                sum += ways(take(left, next), first, next);
        *known = sum + 1;
    }
    return *known - 1;
}

int main(void)
{
    int queries, colours, count;
    if (scanf("%d", &queries) != 1)
        return 1;
    while (queries-- && scanf("%d", &colours) == 1) {
        int left = 0;
        while (colours-- && scanf("%d", &count) == 1)
            left = left * 8 + count;
        int total = !left;
        for (int first = 0; first < 12; first++)
            if (take(left, first) >= 0)
                total += ways(take(left, first), first, first);
        printf("%d\n", total);
    }
    return 0;
}
