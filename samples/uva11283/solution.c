// UVa 11283, Playing Boggle.
//
// For each word, a depth-first search starts from every cell that has its first letter, and goes on
// to the neighbours that have the next one. An integer with a bit for each cell remembers which are
// visited, so that no cell is used twice.
//
// Submit it to UVa as C++11. Its "ANSI C" is too old for this file.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// Rows and columns count from 1. The cells around them stay 0, and so match no letter.
static char board[6][6];

// Whether the `rest` of a word can be spelled after the letter on this cell.
static bool dfs(int row, int column, const char *rest, unsigned visited)
{
    unsigned cell = 1U << (4 * row + column);
    if (visited & cell)
        return false;
    if (*rest == '\0')
        return true;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (board[r][c] == *rest && dfs(r, c, rest + 1, visited | cell))
                return true;
    return false;
}

static bool is_on_board(const char *word)
{
    for (int row = 1; row <= 4; row++)
        for (int column = 1; column <= 4; column++)
            if (board[row][column] == word[0] && dfs(row, column, word + 1, 0))
                return true;
    return false;
}

int main(void)
{
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11}; // by length; 8 or more is 11
    int games, words;
    char word[17];
    if (scanf("%d", &games) != 1)
        return 1;
    for (int game = 1; game <= games; game++) {
        for (int row = 1; row <= 4; row++)
            if (scanf("%4s", &board[row][1]) != 1)
                return 1;
        if (scanf("%d", &words) != 1)
            return 1;
        int score = 0;
        for (int i = 0; i < words && scanf("%16s", word) == 1; i++)
            if (is_on_board(word))
                score += points[strlen(word) < 8 ? strlen(word) : 8];
        printf("Score for Boggle game #%d: %d\n", game, score);
    }
    return 0;
}
