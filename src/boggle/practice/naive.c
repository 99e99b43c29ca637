#include "boggle/practice/naive.h"

// Brings a row or a column onto the board if the rules allow, and returns whether it is there.
static bool wrap_onto_board(enum edges edges, int side, int *place)
{
    if (edges == EDGES_WRAP || (edges == EDGES_WRAP_BACK && *place < 0))
        *place = (*place + side) % side;
    return *place < side && *place >= (edges == EDGES_NEGATIVE ? -side : 0);
}

// A path, from its last step back.
struct partial_path {
    int row, column;
    uint32_t cells;
    const struct partial_path *before;
};

static bool is_marked(const struct moves *moves, const struct partial_path *partial_path, int row,
                      int column, uint32_t cell)
{
    if (!moves->marks_indexes)
        return partial_path->cells & cell;
    for (; partial_path->before; partial_path = partial_path->before)
        if (partial_path->row == row && partial_path->column == column)
            return true;
    return false;
}

static bool is_done(const struct naive_search *search)
{
    return !search->budget || (search->paths && !search->every_path);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct partial_path *partial_path);

// Goes on from the end of the partial_path, with the rest of the word.
static void go_on(struct naive_search *search, const char *rest,
                  const struct partial_path *partial_path)
{
    if (!*rest) {
        uint32_t cells = search->spares_last ? partial_path->before->cells : partial_path->cells;
        if (search->paths++ == 0)
            search->cells = cells;
        search->cells_differ |= cells != search->cells;
        return;
    }
    for (size_t i = 0; i < (search->moves.no_diagonals ? DIRECTIONS / 2 : DIRECTIONS); i++)
        visit(search, partial_path->row + directions[i].down,
              partial_path->column + directions[i].right, rest, partial_path);
    if (search->moves.may_stay)
        visit(search, partial_path->row, partial_path->column, rest, partial_path);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct partial_path *partial_path)
{
    const struct moves *moves = &search->moves;
    int side = (int)search->board->rows;
    if (!wrap_onto_board(moves->edges, side, &row) || !wrap_onto_board(moves->edges, side, &column))
        return;
    int index = (row < 0 ? row + side : row) * side + (column < 0 ? column + side : column);
    uint32_t cell = UINT32_C(1) << index;
    if (search->board->tiles[index] != *word || search->blocked & cell || is_done(search) ||
        (!moves->may_reuse && is_marked(moves, partial_path, row, column, cell)))
        return;

    search->budget--;
    struct partial_path longer = {row, column, partial_path->cells | cell, partial_path};
    enum q_cell q_cell = *word == 'Q' ? moves->q_cell : Q_PLAIN;
    bool spells_qu = q_cell != Q_PLAIN && word[1] == 'U';
    if (spells_qu)
        go_on(search, word + 2, &longer);
    if (q_cell != Q_IS_QU && !(q_cell == Q_TAKES_U && spells_qu))
        go_on(search, word + 1, &longer);
}

void naive_search(struct naive_search *search, const char *word)
{
    for (size_t row = 0; row < search->board->rows; row++)
        for (size_t column = 0; column < search->board->columns; column++)
            visit(search, (int)row, (int)column, word, &(struct partial_path){0});
}
