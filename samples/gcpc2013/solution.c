// GCPC 2013 Boggle (Kattis boggle).
//
// There are too many words to search for one by one. So they go into a trie, a tree with a node for
// each prefix, and one depth-first search of a board finds them all: it follows a path only for as
// long as that spells a prefix.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// A list has at most 26 + 26^2 + 26^3 prefixes of up to three letters, and 5 * 299,999 longer ones.
static struct node {
    int child[26]; // 0 if there is none; node 0 is the root
    bool is_word;
    int found_on; // the last board that had this word
} trie[1520000];
static int node_count = 1;

// Rows and columns count from 1. The cells around them are 0, and so is a cell while it is in use.
static char board[6][6], path[17], longest[17];
static int board_number, score, found;

static void add_word(const char *word)
{
    int node = 0;
    for (; *word; word++) {
        if (trie[node].child[*word - 'A'] == 0)
            trie[node].child[*word - 'A'] = node_count++;
        node = trie[node].child[*word - 'A'];
    }
    trie[node].is_word = true;
}

static void count_path_as_word(size_t length)
{
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    score += points[length < 8 ? length : 8];
    found++;
    path[length] = '\0';
    if (length > strlen(longest) || (length == strlen(longest) && strcmp(path, longest) < 0))
        memcpy(longest, path, sizeof longest);
}

// Adds this cell to a path of `length` letters, which has led to `parent`.
static void dfs(int row, int column, const struct node *parent, size_t length)
{
    char letter = board[row][column];
    struct node *node = &trie[parent->child[letter - 'A']];
    path[length++] = letter;
    if (node->is_word && node->found_on != board_number) {
        node->found_on = board_number;
        count_path_as_word(length);
    }
    board[row][column] = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (board[r][c] && node->child[board[r][c] - 'A'])
                dfs(r, c, node, length);
    board[row][column] = letter;
}

int main(void)
{
    int words, boards;
    char word[17];
    if (scanf("%d", &words) != 1)
        return 1;
    for (int i = 0; i < words && scanf("%16s", word) == 1; i++)
        add_word(word);
    if (scanf("%d", &boards) != 1)
        return 1;
    for (board_number = 1; board_number <= boards; board_number++) {
        if (scanf("%4s%4s%4s%4s", &board[1][1], &board[2][1], &board[3][1], &board[4][1]) != 4)
            return 1;
        score = found = 0;
        longest[0] = '\0';
        for (int row = 1; row <= 4; row++)
            for (int column = 1; column <= 4; column++)
                if (trie[0].child[board[row][column] - 'A'])
                    dfs(row, column, &trie[0], 0);
        printf("%d %s %d\n", score, longest, found);
    }
    return 0;
}
