/* Baseline for Algospot BOGGLE: stdio tokens and a memo of failed (position, cell) pairs. Clean
 * input only. */
#include <stdio.h>
#include <string.h>

static char grid[7][8]; /* the board, inside a border of zeros */
static char word[32];
static unsigned failed[32][7][8], stamp;

static int spells(int row, int col, int at)
{
    if (!word[at + 1])
        return 1;
    if (failed[at][row][col] == stamp)
        return 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (grid[r][c] == word[at + 1] && (r != row || c != col) && spells(r, c, at + 1))
                return 1;
    failed[at][row][col] = stamp;
    return 0;
}

int main(void)
{
    int cases, words;
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases--) {
        for (int r = 1; r <= 5; r++)
            if (scanf("%5s", grid[r] + 1) != 1)
                return 1;
        if (scanf("%d", &words) != 1)
            return 1;
        while (words-- && scanf("%31s", word) == 1) {
            int found = 0;
            stamp++;
            for (int r = 1; r <= 5 && !found; r++)
                for (int c = 1; c <= 5 && !found; c++)
                    found = grid[r][c] == word[0] && spells(r, c, 0);
            printf("%s %s\n", word, found ? "YES" : "NO");
        }
    }
    return 0;
}
