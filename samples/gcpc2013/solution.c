// Baseline for whole word lists on 4x4 boards: a trie with 26 slots a node, searched recursively.
// It reads clean input only.
//     trie WORDLIST    one board of 16 letters a line; prints "BOARD SCORE"
//     trie             GCPC 2013
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct node {
    int child[26], is_word, found_on;
} * nodes;
static int node_count = 1, board_number, score, found, near[16][9];
static char board[17], path[17], longest[17];

static void add_word(const char *word)
{
    int at = 0;
    for (; *word; word++) {
        int *slot = &nodes[at].child[(*word & 31) - 1];
        at = *slot ? *slot : (*slot = node_count++);
    }
    nodes[at].is_word = 1;
}

static void record(int length)
{
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    score += points[length < 8 ? length : 8];
    found++;
    if (longest[length])
        return;
    path[length] = 0;
    if (!longest[length - 1] || strcmp(path, longest) < 0)
        memcpy(longest, path, (size_t)length + 1);
}

static void search(int cell, struct node *at, unsigned used, int length)
{
    path[length - 1] = board[cell];
    if (at->is_word && at->found_on != board_number) {
        at->found_on = board_number;
        record(length);
    }
    for (const int *next = near[cell]; *next >= 0; next++) {
        int child = used >> *next & 1 ? 0 : at->child[(board[*next] & 31) - 1];
        if (child)
            search(*next, nodes + child, used | 1u << *next, length + 1);
    }
}

static void solve(void)
{
    board_number++;
    score = found = 0;
    memset(longest, 0, sizeof longest);
    for (int cell = 0; cell < 16; cell++) {
        int child = nodes->child[(board[cell] & 31) - 1];
        if (child)
            search(cell, nodes + child, 1u << cell, 1);
    }
}

int main(int argc, char **argv)
{
    char word[64];
    int count;
    if (!(nodes = calloc(2500000, sizeof *nodes)))
        return 1;
    for (int a = 0; a < 16; a++) {
        int n = 0;
        for (int b = 0; b < 16; b++)
            if (a != b && abs(a / 4 - b / 4) < 2 && abs(a % 4 - b % 4) < 2)
                near[a][n++] = b;
        near[a][n] = -1;
    }
    if (argc > 1) {
        FILE *list = fopen(argv[1], "r");
        while (list && fscanf(list, "%63s", word) == 1)
            add_word(word);
        while (scanf("%16s", board) == 1) {
            solve();
            printf("%s %d\n", board, score);
        }
        return !list;
    }
    if (scanf("%d", &count) != 1)
        return 1;
    while (count-- && scanf("%63s", word) == 1)
        add_word(word);
    if (scanf("%d", &count) != 1)
        return 1;
    while (count-- && scanf("%4s%4s%4s%4s", board, board + 4, board + 8, board + 12) == 4) {
        solve();
        printf("%d %s %d\n", score, longest, found);
    }
    return 0;
}
