// The problems solved straight from their statements, as slowly and plainly as can be.
#include "oracle.h"

#include <stdlib.h>

#include "base/text.h"
#include "boggle/solve/board.h"

// Returns the rest of the word after the cell's tile, or NULL if it does not start with it.
static const char *after_tile(const struct board *board, size_t cell, const char *word)
{
    if (board->tiles[cell] == QU_TILE)
        return strncmp(word, "QU", 2) == 0 ? word + 2 : NULL;
    return *word == board->tiles[cell] ? word + 1 : NULL;
}

static bool touch(const struct board *board, size_t a, size_t b)
{
    int width = (int)board->columns;
    return a != b && abs((int)a / width - (int)b / width) < 2 &&
           abs((int)a % width - (int)b % width) < 2;
}

static bool spells(const struct board *board, size_t cell, const char *word, bool may_reuse,
                   bool *used)
{
    word = used[cell] ? NULL : after_tile(board, cell, word);
    if (!word || !*word)
        return word != NULL;
    bool found = false;
    used[cell] = !may_reuse;
    for (size_t step = 0; step < 9 && !found; step++) { // off the top or left, these wrap to huge
        size_t row = cell / board->columns + step / 3 - 1;
        size_t column = cell % board->columns + step % 3 - 1;
        found = step != 4 && row < board->rows && column < board->columns &&
                spells(board, row * board->columns + column, word, may_reuse, used);
    }
    used[cell] = false;
    return found;
}

bool oracle_has_word(const struct board *board, const char *word, bool may_reuse)
{
    bool used[CELL_LIMIT] = {false};
    for (size_t cell = 0; cell < board->rows * board->columns; cell++)
        if (spells(board, cell, word, may_reuse, used))
            return true;
    return false;
}

unsigned oracle_points(const char *word)
{
    size_t letters = strlen(word);
    if (letters < 5)
        return letters >= 3;
    if (letters < 7)
        return (unsigned)letters - 3;
    return letters == 7 ? 5 : 11;
}

bool oracle_is_path(const struct board *board, const char *word, bool may_reuse,
                    const size_t *cells, size_t count)
{
    for (size_t i = 0; i < count && word; i++) {
        if (cells[i] >= board->rows * board->columns ||
            (i > 0 && !touch(board, cells[i - 1], cells[i])))
            return false;
        for (size_t earlier = 0; earlier < i && !may_reuse; earlier++)
            if (cells[earlier] == cells[i])
                return false;
        word = after_tile(board, cells[i], word);
    }
    return word && !*word;
}

static bool is_legal_row(const char *row, bool compare_ends)
{
    size_t first = 0, last = 0;
    const char *at = row;
    while (*at) {
        size_t size = strspn(at, (char[]){*at, '\0'});
        if (size > 3 || size == last)
            return false;
        first = first ? first : size;
        last = size;
        at += size;
    }
    return at == row || !compare_ends || (first != last && row[0] != at[-1]);
}

static uint64_t try_orders(uint32_t *left, char *row, size_t laid, bool compare_ends,
                           struct text *rows)
{
    if (left[0] + left[1] + left[2] + left[3] == 0) {
        row[laid] = '\0';
        bool is_legal = is_legal_row(row, compare_ends);
        if (is_legal && rows)
            text_print(rows, "  %s\n", row);
        return is_legal;
    }
    uint64_t count = 0;
    for (int colour = 0; colour < 4; colour++) {
        if (left[colour]) {
            left[colour]--;
            row[laid] = (char)('A' + colour);
            count += try_orders(left, row, laid + 1, compare_ends, rows);
            left[colour]++;
        }
    }
    return count;
}

uint64_t oracle_rows(const uint32_t counts[4], bool compare_ends, struct text *rows)
{
    uint32_t left[] = {counts[0], counts[1], counts[2], counts[3]};
    char row[64];
    return try_orders(left, row, 0, compare_ends, rows);
}

// A group is colour * 3 + size - 1. A bag has a digit in base 14 for each colour.
enum { GROUPS = 12, BAGS = 14 * 14 * 14 * 14 };

// Returns the bag without the group, or -1 if it has too few marbles.
static int without(int bag, int group)
{
    int unit = (int[]){1, 14, 14 * 14, 14 * 14 * 14}[group / 3], size = group % 3 + 1;
    return bag / unit % 14 >= size ? bag - size * unit : -1;
}

static bool differ(int group, int other)
{
    return group / 3 != other / 3 && group % 3 != other % 3;
}

// The ways to finish a row that starts with the first colour, in a group of `first` + 1.
static uint64_t endings(int bag, int first, int last)
{
    static uint64_t memo[BAGS][3][GROUPS]; // each count plus one
    if (bag <= 0)
        return bag == 0 && differ(first, last);
    if (!memo[bag][first][last]) {
        uint64_t sum = 1;
        for (int next = 0; next < GROUPS; next++)
            sum += differ(next, last) ? endings(without(bag, next), first, next) : 0;
        memo[bag][first][last] = sum;
    }
    return memo[bag][first][last] - 1;
}

uint64_t oracle_count(const uint32_t counts[4])
{
    uint64_t sum = counts[0] + counts[1] + counts[2] + counts[3] == 0;
    for (int colour = 0; colour < 4; colour++) { // each in turn is called the first
        int bag = 0;
        for (int i = 3; i >= 0; i--)
            bag = bag * 14 + (int)counts[(colour + i) % 4];
        for (int first = 0; first < 3; first++)
            sum += endings(without(bag, first), first, first);
    }
    return sum;
}
