// A beginner's search, with a switch for each way of misreading the rules.
// Cost: one step for each path that spells a start of the word, up to its budget.
#include "boggle/practice/naive.h"

#include <assert.h>

// Wraps a row or a column that is off the board, if the misreading does. Returns whether the search
// may then go there.
static bool wrap_onto_board(enum edges edges, int side, int *place)
{
    if (edges == EDGES_WRAP || (edges == EDGES_WRAP_BACK && *place < 0))
        *place = (*place + side) % side;
    return *place < side && *place >= (edges == EDGES_NEGATIVE ? -side : 0);
}

// A path, as a linked list from its last step back to its first.
struct partial_path {
    int row, column;
    uint32_t cells;
    const struct partial_path *before;
};

// Whether the path has been on this cell. With `marks_as_written`, it must have been there under
// the same row and column numbers.
static bool is_marked(const struct moves *moves, const struct partial_path *so_far, int row,
                      int column, uint32_t cell)
{
    if (!moves->marks_as_written)
        return so_far->cells & cell;
    for (; so_far->before; so_far = so_far->before)
        if (so_far->row == row && so_far->column == column)
            return true;
    return false;
}

static bool is_done(const struct naive_search *search)
{
    return !search->budget || (search->paths && !search->every_path);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct partial_path *so_far);

// Goes on from the end of the path, with the rest of the word.
static void extend_path(struct naive_search *search, const char *rest,
                        const struct partial_path *so_far)
{
    if (!*rest) {
        uint32_t cells = search->spares_last ? so_far->before->cells : so_far->cells;
        if (search->paths++ == 0)
            search->cells = cells;
        search->cells_differ |= cells != search->cells;
        return;
    }
    for (size_t i = 0; i < DIRECTIONS; i++)
        if (!(search->moves.missing >> i & 1))
            visit(search, so_far->row + directions[i].down, so_far->column + directions[i].right,
                  rest, so_far);
    if (search->moves.may_stay)
        visit(search, so_far->row, so_far->column, rest, so_far);
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct partial_path *so_far)
{
    const struct moves *moves = &search->moves;
    int side = (int)search->board->rows;
    if (!wrap_onto_board(moves->edges, side, &row) || !wrap_onto_board(moves->edges, side, &column))
        return;
    int index = (row < 0 ? row + side : row) * side + (column < 0 ? column + side : column);
    uint32_t cell = UINT32_C(1) << index;
    if (search->board->tiles[index] != *word || search->blocked & cell || is_done(search) ||
        (!moves->may_reuse && is_marked(moves, so_far, row, column, cell)))
        return;

    search->budget--;
    struct partial_path longer = {row, column, so_far->cells | cell, so_far};
    enum q_cell q_cell = *word == 'Q' ? moves->q_cell : Q_PLAIN;
    bool spells_qu = q_cell != Q_PLAIN && word[1] == 'U';
    if (spells_qu)
        extend_path(search, word + 2, &longer);
    if (q_cell != Q_IS_QU && !(q_cell == Q_TAKES_U && spells_qu))
        extend_path(search, word + 1, &longer);
}

void naive_search(struct naive_search *search, const char *word)
{
    assert(search->board->rows == search->board->columns && cell_count(search->board) <= 32);
    for (size_t row = 0; row < search->board->rows; row++)
        for (size_t column = 0; column < search->board->columns; column++)
            visit(search, (int)row, (int)column, word, &(struct partial_path){0});
}
