// Reads the boards of --dict. The first row is read whole, and its length then tells which of the
// four forms the board has.
#include "boggle/formats/dict.h"

#include <stdio.h>

// A row on a line of its own has up to STACKED_COLUMNS cells. A longer line must be a whole board,
// with the side of one of the real games.
enum { STACKED_COLUMNS = 8, SMALLEST_GAME = 4, LARGEST_GAME = 6 };

#define ONLY_QU "the only tile of two letters is Qu"

// A row is the cells up to the next slash or line end. Spaces split a row into pieces.
struct row {
    struct position at;
    size_t cells, pieces;
    size_t first_piece;   // how many cells the first piece has
    bool is_uneven;       // whether some piece has another number of cells
    size_t single_pieces; // how many pieces are one cell
    char pair[3];         // the first piece of two cells, and where it is
    struct position pair_at;
    char tiles[SIDE_LIMIT];
};

static bool is_small(char letter)
{
    return is_letter(letter) && !is_capital(letter);
}

// In an unspaced row each letter is a cell, but "qu" or "Th" may have been meant as one. This
// leaves a hint, which is shown only if a row then turns out to have the wrong length.
static void hint_at_tiles(struct reader *reader, const char *letters)
{
    for (const char *at = letters; at[0] && at[1]; at++) {
        bool is_qu = capital(at[0]) == 'Q' && capital(at[1]) == 'U';
        if (is_qu && !(at[0] == 'Q' && at[1] == 'u'))
            snprintf(reader->hint, sizeof reader->hint,
                     "\"%.2s\" is two cells; for the one tile write Qu, or with --qu only Q", at);
        else if (!is_qu && is_capital(at[0]) && is_small(at[1]) && !is_small(at[2]))
            snprintf(reader->hint, sizeof reader->hint, "\"%.2s\" is two cells, since " ONLY_QU,
                     at);
    }
}

// Drops the hint, before an error that a tile of two letters would not explain. Returns the reader.
static struct reader *without_hint(struct reader *reader)
{
    reader->hint[0] = '\0';
    return reader;
}

// Refuses a board that is too large. The limit is the advice, so neither a hint on Qu nor the list
// of forms follows the message.
static bool fail_at_limit(struct reader *reader, struct position at, const char *unit)
{
    reader_fail(without_hint(reader), at, "expected up to %d %s, found more", SIDE_LIMIT, unit);
    reader->error->has_advice = true;
    return false;
}

// Reads one run of letters, and adds its cells to the row.
static bool add_piece(struct reader *reader, struct row *row)
{
    char letters[TOKEN_CUT + 1];
    struct token piece = reader_peek(reader);
    if (!is_word(piece))
        return reader_expected(without_hint(reader), piece, "the letters of a row");
    memcpy(letters, piece.bytes, piece.length);
    letters[piece.length] = '\0';
    reader_pass(reader, piece);

    bool is_spaced =
        row->pieces > 0 || !(reader_skip_to_line_end(reader) || reader_peek_byte(reader) == '/');
    if (is_spaced && piece.length == 2 && capital(letters[0]) == 'Q' && capital(letters[1]) == 'U')
        memcpy(letters, "Qu", sizeof "Qu");

    hint_at_tiles(reader, letters);
    size_t before = row->cells;
    for (const char *at = letters; *at; at++) {
        if (row->cells == SIDE_LIMIT)
            return fail_at_limit(reader, row->at, "cells in a row");
        bool is_qu = at[0] == 'Q' && at[1] == 'u';
        row->tiles[row->cells++] = (char)(is_qu ? QU_TILE : capital(*at));
        at += is_qu;
    }
    row->single_pieces += row->cells - before == 1;
    if (row->cells - before == 2 && piece.length == 2 && !row->pair[0]) {
        memcpy(row->pair, letters, sizeof row->pair);
        row->pair_at = piece.at;
    }
    if (row->pieces++ == 0)
        row->first_piece = row->cells;
    row->is_uneven |= row->cells - before != row->first_piece;
    return true;
}

static bool read_cells(struct reader *reader, struct row *row)
{
    reader_skip_to_line_end(reader);
    *row = (struct row){.at = reader_position(reader)};
    while (!reader_skip_to_line_end(reader) && reader_peek_byte(reader) != '/')
        if (!add_piece(reader, row))
            return false;
    if (row->pair[0] && row->single_pieces) {
        strcpy(reader->hint, ONLY_QU);
        return reader_fail(reader, row->pair_at, "expected one cell, found \"%s\"", row->pair);
    }
    return row->cells || reader_expected(reader, reader_peek(reader), "a row");
}

// Whether the row has no spaces, or else one after every so many `cells`.
static bool is_spaced_by(const struct row *row, size_t cells)
{
    return row->pieces == 1 || (!row->is_uneven && row->first_piece == cells);
}

static bool add_row(struct reader *reader, struct board *board, const struct row *row)
{
    if (!is_spaced_by(row, 1))
        return reader_fail(reader, row->at,
                           "expected spaces between all the cells of a row or none, found some");
    if (row->cells != board->columns)
        return reader_fail(reader, row->at, "expected a row of %zu cells, found %zu",
                           board->columns, row->cells);
    if (board->rows == SIDE_LIMIT)
        return fail_at_limit(reader, row->at, "rows");
    memcpy(board->tiles + board->rows++ * board->columns, row->tiles, row->cells);
    return true;
}

static bool expect_line_end(struct reader *reader)
{
    return reader_skip_to_line_end(reader) ||
           reader_expected(reader, reader_peek(reader), "the end of the line");
}

static bool read_line_as_row(struct reader *reader, struct board *board)
{
    struct row row;
    return read_cells(reader, &row) && expect_line_end(reader) && add_row(reader, board, &row);
}

static bool read_size(struct reader *reader, const char *name, uint32_t *size)
{
    const struct field field = {
        .name = name, .gap = " ", .hard_max = SIDE_LIMIT, .same_line = true};
    reader_skip_to_line_end(reader);
    struct position at = reader_position(reader);
    return read_number(reader, &field, size) &&
           (*size || reader_fail(reader, at, "expected %s to be at least 1, found 0", name));
}

// The first form: a line "ROWS COLUMNS", and then the rows.
static bool read_sized(struct reader *reader, struct board *board)
{
    uint32_t rows, columns;
    if (!read_size(reader, "the number of rows", &rows) ||
        !read_size(reader, "the number of columns", &columns) || !expect_line_end(reader))
        return false;
    board->columns = columns;
    while (board->rows < rows) {
        reader_skip_white(reader);
        if (!read_line_as_row(reader, board))
            return false;
    }
    return true;
}

// The second form, as in ABC/DEF. `row` is the first row, which has been read.
static bool read_slashed(struct reader *reader, struct board *board, struct row *row)
{
    while (add_row(reader, board, row)) {
        if (!reader_take(reader, '/'))
            return true;
        if (!read_cells(reader, row))
            return false;
    }
    return false;
}

// The third form: one line with all 16, 25 or 36 cells.
static bool fold_into_square(struct reader *reader, struct board *board, const struct row *line)
{
    size_t side = SMALLEST_GAME;
    while (side < LARGEST_GAME && side * side < line->cells)
        side++;
    if (side * side != line->cells)
        return reader_fail(reader, line->at, "expected a board, found a line of %zu cells",
                           line->cells);
    if (!is_spaced_by(line, 1) && !is_spaced_by(line, side))
        return reader_fail(
            reader, line->at,
            "expected spaces between all the cells, all the rows or none, found some");
    board->rows = board->columns = side;
    memcpy(board->tiles, line->tiles, line->cells);
    return true;
}

// The fourth form: a row on each line. This stops at a blank line without reading on, so that a
// typed board is answered there.
static bool read_stacked(struct reader *reader, struct board *board, const struct row *first)
{
    if (!add_row(reader, board, first))
        return false;
    while (reader_take_line_end(reader) && !reader_skip_to_line_end(reader))
        if (!read_line_as_row(reader, board))
            return false;
    return board->rows > 1 ||
           reader_fail(reader, first->at, "expected a board, found one row of %zu cells",
                       first->cells);
}

static bool read_any_form(struct reader *reader, struct board *board)
{
    board->rows = 0;
    if (is_digit(reader_peek_byte(reader)))
        return read_sized(reader, board);
    struct row first;
    if (!read_cells(reader, &first))
        return false;
    board->columns = first.cells;
    if (!reader_skip_to_line_end(reader))
        return read_slashed(reader, board, &first);
    if (first.cells > STACKED_COLUMNS)
        return fold_into_square(reader, board, &first);
    return read_stacked(reader, board, &first);
}

bool read_dict_board(struct reader *reader, struct board *board, struct position *start)
{
    reader->stops = "/";
    reader->spaces = ",;\""; // as a spreadsheet puts between and around its cells
    reader->case_name = "board";
    reader_skip_white(reader);
    if (reader_peek_byte(reader) == END_OF_INPUT && reader->case_number > 0)
        return false;
    reader->case_number++;
    *start = reader_position(reader);
    return read_any_form(without_hint(reader), board) && !failed(reader->error);
}

bool read_all_boards(struct reader *reader)
{
    struct board board;
    for (struct position start; read_dict_board(reader, &board, &start);)
        continue;
    return !failed(reader->error);
}
