// Algospot BOGGLE.
//
// A word may come back to a cell, so whether its rest can be spelled from a cell does not depend on
// the way there. A search that remembers each failure therefore tries every pair of a letter and a
// cell once: 10 * 25 steps at most, where plain recursion takes up to 8^9.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// Rows and columns count from 1. The cells around them stay 0, and so match no letter.
static char board[7][7];
static char word[11];
static bool has_failed[10][7][7]; // by letter of the word, row and column

// Whether the word can be finished once its letter `at` stands on this cell.
static bool can_finish(int at, int row, int column)
{
    if (word[at + 1] == '\0')
        return true;
    if (has_failed[at][row][column])
        return false;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (board[r][c] == word[at + 1] && (r != row || c != column) &&
                can_finish(at + 1, r, c))
                return true;
    has_failed[at][row][column] = true;
    return false;
}

static bool is_on_board(void)
{
    memset(has_failed, 0, sizeof has_failed);
    for (int row = 1; row <= 5; row++)
        for (int column = 1; column <= 5; column++)
            if (board[row][column] == word[0] && can_finish(0, row, column))
                return true;
    return false;
}

int main(void)
{
    int cases, words;
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0) {
        for (int row = 1; row <= 5; row++)
            if (scanf("%5s", &board[row][1]) != 1)
                return 1;
        if (scanf("%d", &words) != 1)
            return 1;
        for (int i = 0; i < words && scanf("%10s", word) == 1; i++)
            printf("%s %s\n", word, is_on_board() ? "YES" : "NO");
    }
    return 0;
}
