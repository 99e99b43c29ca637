// Random boards, and random walks on them.
#include "boggle/practice/dice.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"

enum { DICE = 16, FACES = 6, STEP_TRIES = 32 };

// The letters on the six faces of each of the real game's dice.
static const char dice[DICE][FACES + 1] = {
    "AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS", "AOOTTW", "CIMOTU", "DEILRX", "DELRVY",
    "DISTTY", "EEGHNW", "EEINSU", "EHRTVW", "EIOSST", "ELRTTY", "HIMNQU", "HLNNRZ",
};

char dice_letter(struct rng *rng)
{
    const char *die = dice[rng_below(rng, DICE)];
    return die[rng_below(rng, FACES)];
}

void roll_dice(struct rng *rng, struct board *board)
{
    for (size_t cell = 0; cell < cell_count(board); cell++)
        board->tiles[cell] = dice[cell % DICE][rng_below(rng, FACES)];
    rng_shuffle(rng, board->tiles, cell_count(board));
}

// Puts each letter on a random cell.
static void scatter(struct rng *rng, struct board *board, const char *letters)
{
    for (; *letters; letters++)
        board->tiles[rng_below(rng, cell_count(board))] = *letters;
}

void roll_odd_board(struct rng *rng, struct board *board)
{
    char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    rng_shuffle(rng, letters, ALPHABET);
    size_t choice = rng_below(rng, 4);
    if (choice == 0) { // no letter twice, so that each word has only one path
        memcpy(board->tiles, letters, cell_count(board));
    } else if (choice == 1) { // the letters that real dice make rare, for words with Q
        roll_dice(rng, board);
        scatter(rng, board, rng_one_in(rng, 2) ? "AZUUQQ" : "ZQ");
    } else { // few letters, so that a search must often back up
        size_t distinct = rng_between(rng, 1, 7);
        for (size_t cell = 0; cell < cell_count(board); cell++)
            board->tiles[cell] = letters[rng_below(rng, distinct)];
    }
}

// Takes a random step from `cell`. Returns false if that leaves the board.
static bool try_step(struct rng *rng, const struct board *board, enum step_rule step_rule,
                     size_t cell, size_t *next)
{
    struct step step = directions[rng_below(rng, DIRECTIONS)];
    if (step_rule == STEP_STAY && rng_one_in(rng, 3)) {
        *next = cell;
        return true;
    }
    int side = (int)board->rows;
    int row = (int)cell / side + step.down;
    int column = (int)cell % side + step.right;
    if (step_rule == STEP_WRAP) {
        row = (row + side) % side;
        column = (column + side) % side;
    }
    // A board kept in one flat array runs on from the end of a row to the start of the next.
    bool is_within_row = column >= 0 && column < side;
    if (!is_within_row && step_rule != STEP_FLAT)
        return false;
    int index = row * side + column;
    *next = (size_t)index;
    return index >= 0 && index < side * side;
}

// Returns false if the walk gets stuck before it has `length` cells.
static bool try_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                     size_t length, size_t *cells)
{
    size_t row = rng_extreme(rng, 0, board->rows - 1);
    size_t column = rng_extreme(rng, 0, board->columns - 1);
    cells[0] = row * board->columns + column;
    uint32_t used = UINT32_C(1) << cells[0];
    size_t walked = 1;
    size_t tries = 0; // counted from the last try that succeeded
    while (walked < length && tries < STEP_TRIES) {
        tries++;
        size_t last = cells[walked - 1];
        size_t next;
        if (!try_step(rng, board, step_rule, last, &next))
            continue;
        bool may_revisit = step_rule == STEP_REUSE || (step_rule == STEP_STAY && next == last);
        bool is_used = has_bit(used, next);
        if (is_used && !may_revisit)
            continue;
        used |= UINT32_C(1) << next;
        cells[walked++] = next;
        tries = 1;
    }
    return walked == length;
}

void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells)
{
    assert(length <= cell_count(board) || step_rule == STEP_REUSE); // or no walk exists
    while (!try_walk(rng, board, step_rule, length, cells))
        continue;
}
