// Random boards, and random walks on them.
#include "boggle/practice/dice.h"

#include <assert.h>
#include <string.h>

#include "base/minmax.h"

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
    } else if (choice == 1) {
        roll_dice(rng, board);
        scatter(rng, board, rng_one_in(rng, 2) ? "AZUUQQ" : "ZQ");
    } else { // few letters, so that a search must often back up
        size_t distinct = rng_between(rng, 1, 7);
        for (size_t cell = 0; cell < cell_count(board); cell++)
            board->tiles[cell] = letters[rng_below(rng, distinct)];
    }
}

// Returns the cell that a random step reaches, or side * side if the step leaves the board.
static size_t try_step(struct rng *rng, size_t side, size_t cell, enum step_rule step_rule)
{
    struct step step = directions[rng_below(rng, DIRECTIONS)];
    if (step_rule == STEP_STAY && rng_one_in(rng, 3))
        return cell;
    size_t row = cell / side + (size_t)step.down, column = cell % side + (size_t)step.right;
    if (step_rule == STEP_WRAP)
        return (row + side) % side * side + (column + side) % side;
    // A board kept in one flat array runs on from the end of a row to the start of the next.
    bool is_within_edges = step_rule == STEP_FLAT || (row < side && column < side);
    return is_within_edges ? smaller(row * side + column, side * side) : side * side;
}

// Returns false if the walk gets stuck before it has `length` cells.
static bool try_walk(struct rng *rng, size_t side, enum step_rule step_rule, size_t length,
                     size_t *cells)
{
    size_t row = rng_extreme(rng, 0, side - 1);
    cells[0] = row * side + rng_extreme(rng, 0, side - 1);
    uint32_t used = UINT32_C(1) << cells[0];
    for (size_t at = 1, tries = 0; at < length; tries++) {
        if (tries == STEP_TRIES)
            return false;
        size_t cell = try_step(rng, side, cells[at - 1], step_rule);
        bool may_revisit =
            step_rule == STEP_REUSE || (step_rule == STEP_STAY && cell == cells[at - 1]);
        bool is_free = may_revisit || !(used >> cell & 1);
        if (cell < side * side && is_free) {
            used |= UINT32_C(1) << cell;
            cells[at++] = cell;
            tries = 0;
        }
    }
    return true;
}

void random_walk(struct rng *rng, const struct board *board, enum step_rule step_rule,
                 size_t length, size_t *cells)
{
    assert(length <= cell_count(board) || step_rule == STEP_REUSE); // or no walk exists
    while (!try_walk(rng, board->rows, step_rule, length, cells))
        continue;
}
