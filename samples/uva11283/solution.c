/* Baseline for UVa 11283: stdio tokens and an unpruned search per word. Clean input only. */
#include <stdio.h>
#include <string.h>

static char grid[6][8]; /* the board, inside a border of zeros */

static int spells(int row, int col, const char *rest)
{
    char letter = grid[row][col];
    if (!*rest)
        return 1;
    grid[row][col] = 0;
    int found = 0;
    for (int r = row - 1; r <= row + 1 && !found; r++)
        for (int c = col - 1; c <= col + 1 && !found; c++)
            found = grid[r][c] == *rest && spells(r, c, rest + 1);
    grid[row][col] = letter;
    return found;
}

static int on_board(const char *word)
{
    for (int r = 1; r <= 4; r++)
        for (int c = 1; c <= 4; c++)
            if (grid[r][c] == *word && spells(r, c, word + 1))
                return 1;
    return 0;
}

int main(void)
{
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    int games, words;
    char word[32];
    if (scanf("%d", &games) != 1)
        return 1;
    for (int game = 1; game <= games; game++) {
        if (scanf("%4s%4s%4s%4s%d", grid[1] + 1, grid[2] + 1, grid[3] + 1, grid[4] + 1, &words) !=
            5)
            return 1;
        int score = 0;
        while (words-- && scanf("%31s", word) == 1)
            if (on_board(word))
                score += points[strlen(word) < 8 ? strlen(word) : 8];
        printf("Score for Boggle game #%d: %d\n", game, score);
    }
    return 0;
}
