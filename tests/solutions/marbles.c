// A learner's solution to UVa 11125, with one mistake switched on by name:
//     marbles [MISTAKE]
// With no mistake it is right. It reads clean input only.
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GROUPS = 12, BAGS = 4096 }; // a group is colour * 3 + size - 1; a bag has 3 bits a colour

static const char *mistake = "";
static bool ends_ignored, end_sizes_ignored, memo_lacks_first, key_in_base_7;
static int memo[BAGS][GROUPS][GROUPS]; // each count plus one
static int marbles_read;               // in the latest query

static bool makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static int read_number(void)
{
    char token[16];
    if (scanf("%15s", token) != 1)
        exit(makes("count-unread") ? EXIT_SUCCESS : EXIT_FAILURE);
    return (int)strtol(token, NULL, 10);
}

static int after_taking(int bag, int group)
{
    int shift = group / 3 * 3, size = group % 3 + 1;
    return (bag >> shift & 7) >= size ? bag - (size << shift) : -1;
}

static int key_of(int bag)
{
    return key_in_base_7 ? (((bag >> 9) * 7 + (bag >> 6 & 7)) * 7 + (bag >> 3 & 7)) * 7 + (bag & 7)
                         : bag;
}

static int ways(int bag, int first, int last)
{
    if (bag < 0)
        return 0;
    if (bag == 0)
        return ends_ignored ||
               (first / 3 != last / 3 && (end_sizes_ignored || first % 3 != last % 3));
    int *known = &memo[key_of(bag)][memo_lacks_first ? 0 : first][last];
    if (!*known) {
        int sum = 1;
        for (int next = 0; next < GROUPS; next++)
            if (next / 3 != last / 3 && next % 3 != last % 3)
                sum += ways(after_taking(bag, next), first, next);
        *known = sum;
    }
    return *known - 1;
}

static int count_rows(int bag)
{
    bool has_no_marbles = makes("counts-kept-but-sum") ? marbles_read == 0 : bag == 0;
    int total = has_no_marbles && !makes("no-marbles");
    for (int first = 0; first < GROUPS; first++)
        total += ways(after_taking(bag, first), first, first);
    return total;
}

static int read_bag(int earlier_bag)
{
    int bag = makes("counts-kept") || makes("counts-kept-but-sum") ? earlier_bag : 0;
    marbles_read = 0;
    for (int colour = 0, colours = read_number(); colour < colours && colour < 4; colour++) {
        int count = read_number();
        marbles_read += count;
        bag = (bag & ~(7 << 3 * colour)) | count << 3 * colour;
    }
    return bag;
}

static int count_marbles(int bag)
{
    return bag ? bag % 8 + count_marbles(bag / 8) : 0;
}

// Whether the mistake takes this query for the one before. Each needs a bag of four colours, since
// small ones are often alike by chance.
static bool looks_the_same(int bag, int earlier)
{
    if (bag < 01000 && earlier < 01000)
        return false;
    if (strncmp(mistake, "same-but-colour-", 16) == 0)
        return ((bag ^ earlier) & ~(7 << 3 * (mistake[16] - '1'))) == 0;
    if (makes("same-total"))
        return count_marbles(bag) == count_marbles(earlier);
    return makes("same-but-shorter") && bag == earlier % 01000;
}

int main(int argc, char **argv)
{
    mistake = argc > 1 ? argv[1] : "";
    ends_ignored = makes("ends-ignored");
    end_sizes_ignored = makes("end-sizes-ignored");
    key_in_base_7 = makes("key-in-base-7");
    memo_lacks_first = makes("memo-lacks-first");

    int bag = 0, total = 0;
    int queries = makes("count-unread") ? INT_MAX : read_number();
    for (int answered = 0; answered < queries; answered++) {
        int earlier = bag;
        bag = read_bag(bag);
        if (!looks_the_same(bag, earlier))
            total = makes("always-zero") ? 0 : count_rows(bag);
        if (makes("crashes") && bag % 8 == 6)
            raise(SIGSEGV);
        if (makes("hangs") && bag % 8 == 6)
            pause();
        if (makes("hangs-after-100") && answered == 100) {
            fflush(stdout);
            pause();
        }
        if (makes("one-query") && bag == 05273)
            total++;
        printf(makes("spacing") ? "%d \n" : "%d\n", makes("overflow") ? total % 500000000 : total);
    }
    return 0;
}
