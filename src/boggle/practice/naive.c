// A beginner's search, with a switch for each way of misreading the rules.
// Cost: one step for each path that spells a start of the word, up to its budget.
#include "boggle/practice/naive.h"

#include <assert.h>

#include "base/bits.h"

// Wraps a row or a column that is off the board, if the misreading does. Returns whether the search
// may then go there.
static bool wrap_onto_board(enum edges edges, int side, int *place)
{
    bool wraps_back = edges == EDGES_WRAP_BACK && *place < 0;
    if (edges == EDGES_WRAP || wraps_back)
        *place = (*place + side) % side;
    int lowest = edges == EDGES_NEGATIVE ? -side : 0;
    return *place >= lowest && *place < side;
}

// As in Python, place -1 is the last one.
static int from_front(int place, int side)
{
    return place < 0 ? place + side : place;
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
    bool has_enough_paths = search->paths > 0 && !search->every_path;
    return has_enough_paths || search->budget == 0;
}

static void visit(struct naive_search *search, int row, int column, const char *word,
                  const struct partial_path *so_far);

// Goes on from the end of the path, with the rest of the word.
static void extend_path(struct naive_search *search, const char *rest,
                        const struct partial_path *so_far)
{
    if (!*rest) {
        uint32_t cells = search->spares_last ? so_far->before->cells : so_far->cells;
        if (search->paths == 0)
            search->cells = cells;
        else if (cells != search->cells)
            search->cells_differ = true;
        search->paths++;
        return;
    }
    for (size_t i = 0; i < DIRECTIONS; i++)
        if (!has_bit(search->moves.missing, i))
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
    int index = from_front(row, side) * side + from_front(column, side);
    uint32_t cell = UINT32_C(1) << index;
    if (search->board->tiles[index] != *word || is_done(search))
        return;
    bool is_visited = !moves->may_reuse && is_marked(moves, so_far, row, column, cell);
    if (is_visited || search->blocked & cell)
        return;

    search->budget--;
    struct partial_path longer = {
        .row = row, .column = column, .cells = so_far->cells | cell, .before = so_far};
    enum q_cell q_cell = *word == 'Q' ? moves->q_cell : Q_PLAIN;
    bool spells_qu = q_cell != Q_PLAIN && word[1] == 'U';
    if (spells_qu)
        extend_path(search, word + 2, &longer);
    bool must_spell_qu = q_cell == Q_IS_QU || (q_cell == Q_TAKES_U && spells_qu);
    if (!must_spell_qu)
        extend_path(search, word + 1, &longer);
}

void naive_search(struct naive_search *search, const char *word)
{
    assert(search->board->rows == search->board->columns && cell_count(search->board) <= 32);
    for (size_t row = 0; row < search->board->rows; row++)
        for (size_t column = 0; column < search->board->columns; column++)
            visit(search, (int)row, (int)column, word, &(struct partial_path){0});
}
