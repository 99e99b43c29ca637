#include "boggle/practice/naive.h"

// Brings a row or a column onto the board if the rules allow, and returns whether it is there.
static bool land(enum edges edges, int side, int *place)
{
    if (edges == EDGES_WRAP || (edges == EDGES_WRAP_BACK && *place < 0))
        *place = (*place + side) % side;
    return *place < side && *place >= (edges == EDGES_NEGATIVE ? -side : 0);
}

// A path, from its last step back.
struct trail {
    int row, column;
    uint32_t cells;
    const struct trail *before;
};

static bool is_marked(const struct moves *moves, const struct trail *trail, int row, int column,
                      uint32_t cell)
{
    if (!moves->marks_indexes)
        return trail->cells & cell;
    for (; trail->before; trail = trail->before)
        if (trail->row == row && trail->column == column)
            return true;
    return false;
}

static bool is_done(const struct naive_search *search)
{
    return !search->budget || (search->paths && !search->every_path);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct trail *trail);

// Goes on from the end of the trail, with the rest of the word.
static void go_on(struct naive_search *search, const char *rest, const struct trail *trail)
{
    if (!*rest) {
        uint32_t cells = search->spares_last ? trail->before->cells : trail->cells;
        if (search->paths++ == 0)
            search->cells = cells;
        search->cells_differ |= cells != search->cells;
        return;
    }
    for (size_t i = 0; i < (search->moves.no_diagonals ? DIRECTIONS / 2 : DIRECTIONS); i++)
        visit(search, trail->row + directions[i].down, trail->column + directions[i].right, rest,
              trail);
    if (search->moves.may_stay)
        visit(search, trail->row, trail->column, rest, trail);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct trail *trail)
{
    const struct moves *moves = &search->moves;
    int side = (int)search->grid->rows;
    if (!land(moves->edges, side, &row) || !land(moves->edges, side, &column))
        return;
    int index = (row < 0 ? row + side : row) * side + (column < 0 ? column + side : column);
    uint32_t cell = UINT32_C(1) << index;
    if (search->grid->tiles[index] != *word || search->blocked & cell || is_done(search) ||
        (!moves->may_reuse && is_marked(moves, trail, row, column, cell)))
        return;

    search->budget--;
    struct trail longer = {row, column, trail->cells | cell, trail};
    enum q_cell q_cell = *word == 'Q' ? moves->q_cell : Q_PLAIN;
    bool spells_qu = q_cell != Q_PLAIN && word[1] == 'U';
    if (spells_qu)
        go_on(search, word + 2, &longer);
    if (q_cell != Q_IS_QU && !(q_cell == Q_TAKES_U && spells_qu))
        go_on(search, word + 1, &longer);
}

void naive_search(struct naive_search *search, const char *word)
{
    for (size_t row = 0; row < search->grid->rows; row++)
        for (size_t column = 0; column < search->grid->columns; column++)
            visit(search, (int)row, (int)column, word, &(struct trail){0});
}
