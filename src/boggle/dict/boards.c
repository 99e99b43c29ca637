// Reads the boards of --dict. The first row is read whole, and its length then tells which of the
// four forms the board has.
#include "boggle/dict/boards.h"

#include <stdlib.h>

#include "boggle/dict/row.h"
#include "input/field.h"

// A row on a line of its own has up to STACKED_COLUMNS cells. A longer line must be a whole board,
// with the side of one of the real games.
enum { STACKED_COLUMNS = 8, SMALLEST_GAME = 4, LARGEST_GAME = 6 };

struct board_parser {
    struct reader *reader;
    struct board *board;
    // Every later row must be like the first in these two ways.
    size_t empty_cells_before;
    bool has_cells_apart;
};

// Whether the row has no spaces, or else one after every so many `cells`.
static bool is_spaced_by(const struct row *row, size_t cells)
{
    return row->pieces == 1 || (!row->is_uneven && row->first_piece == cells);
}

static bool add_row(struct board_parser *parser, const struct row *row)
{
    struct reader *reader = parser->reader;
    struct board *board = parser->board;
    bool has_cells_apart = row->pieces > 1;
    if (board->rows == 0) {
        parser->empty_cells_before = row->empty_cells_before;
        parser->has_cells_apart = has_cells_apart;
    }
    if (row->empty_cells_before != parser->empty_cells_before) {
        strcpy(reader->hint, NO_GAPS);
        return reader_fail(
            reader, row->at,
            "expected %zu empty cell%s before this row, as before the first, found %zu",
            parser->empty_cells_before, plural(parser->empty_cells_before),
            row->empty_cells_before);
    }
    if (!is_spaced_by(row, 1))
        return reader_fail(reader, row->at,
                           "expected spaces between all the cells of a row or none, found some");
    if (row->cells != board->columns)
        return reader_fail(reader, row->at, "expected a row of %zu cells, found %zu",
                           board->columns, row->cells);
    if (has_cells_apart != parser->has_cells_apart) { // as where "Game" stands above "T,N,X,O"
        strcpy(reader->hint, "delete any title, and write all the rows alike");
        return reader_fail(reader, row->at, "expected a row with its cells %s, like the first",
                           parser->has_cells_apart ? "apart" : "together");
    }
    if (board->rows == SIDE_LIMIT)
        return fail_at_limit(reader, row->at, "rows");
    memcpy(board->tiles + cell_count(board), row->tiles, row->cells);
    board->rows++;
    return true;
}

// Skips the lines that have no cell, and returns the gap that starts the next line.
static struct gap skip_blank_lines(struct reader *reader)
{
    struct gap gap = {0};
    while (skip_gap(reader, &gap) && reader_take_line_end(reader))
        gap = (struct gap){0};
    return gap;
}

static bool expect_line_end(struct reader *reader)
{
    return skip_gap(reader, &(struct gap){0}) ||
           reader_expected(reader, reader_peek(reader), "the end of the line");
}

static bool read_line_as_row(struct board_parser *parser, struct gap before)
{
    struct row row;
    return read_cells(parser->reader, before, &row) && expect_line_end(parser->reader) &&
           add_row(parser, &row);
}

static bool read_size(struct reader *reader, const char *name, size_t *size)
{
    skip_gap(reader, &(struct gap){0});
    struct token token = reader_peek(reader);
    *size = is_number(token) && token.length <= WORD_LIMIT ? strtoul(token.bytes, NULL, 10) : 0;
    if (*size >= 1 && *size <= SIDE_LIMIT) {
        reader_pass(reader, token);
        return true;
    }
    reader_expected(reader, token, "%s (1 to %d)", name, SIDE_LIMIT);
    if (is_number(token)) // the limits are the advice, so the list of forms does not follow
        reader->error->has_advice = true;
    return false;
}

// The first form: a line "ROWS COLUMNS", and then the rows.
static bool read_sized(struct board_parser *parser)
{
    struct reader *reader = parser->reader;
    size_t rows, columns;
    bool has_size = read_size(reader, "the number of rows", &rows) &&
                    read_size(reader, "the number of columns", &columns) && expect_line_end(reader);
    if (!has_size)
        return false;
    parser->board->columns = columns;
    while (parser->board->rows < rows)
        if (!read_line_as_row(parser, skip_blank_lines(reader)))
            return false;
    return true;
}

// The second form, as in ABC/DEF. `row` is the first row, which has been read.
static bool read_slashed(struct board_parser *parser, struct row *row)
{
    while (add_row(parser, row)) {
        if (!reader_take(parser->reader, '/'))
            return true;
        if (!read_cells(parser->reader, (struct gap){0}, row))
            return false;
    }
    return false;
}

// The third form: one line with all 16, 25 or 36 cells.
static bool fold_into_square(struct board_parser *parser, const struct row *line)
{
    size_t side = SMALLEST_GAME;
    while (side < LARGEST_GAME && side * side < line->cells)
        side++;
    if (side * side != line->cells)
        return reader_fail(parser->reader, line->at, "expected a board, found a line of %zu cells",
                           line->cells);
    if (!is_spaced_by(line, 1) && !is_spaced_by(line, side))
        return reader_fail(
            parser->reader, line->at,
            "expected spaces between all the cells, all the rows or none, found some");
    parser->board->rows = side;
    parser->board->columns = side;
    memcpy(parser->board->tiles, line->tiles, line->cells);
    return true;
}

// The fourth form: a row on each line. This stops at a blank line without reading on, so that a
// typed board is answered there.
static bool read_stacked(struct board_parser *parser, const struct row *first)
{
    struct reader *reader = parser->reader;
    if (!add_row(parser, first))
        return false;
    while (reader_take_line_end(reader)) {
        struct gap before = {0};
        bool is_blank = skip_gap(reader, &before);
        if (is_blank)
            break;
        if (!read_line_as_row(parser, before))
            return false;
    }
    return parser->board->rows > 1 ||
           reader_fail(reader, first->at, "expected a board, found one row of %zu cells",
                       first->cells);
}

static bool read_any_form(struct board_parser *parser, struct gap before)
{
    struct reader *reader = parser->reader;
    parser->board->rows = 0;
    if (is_digit(reader_peek_byte(reader)))
        return read_sized(parser);
    struct row first;
    if (!read_cells(reader, before, &first))
        return false;
    parser->board->columns = first.cells;
    if (reader_peek_byte(reader) == '/')
        return read_slashed(parser, &first);
    if (first.cells > STACKED_COLUMNS)
        return fold_into_square(parser, &first);
    return read_stacked(parser, &first);
}

bool read_dict_board(struct reader *reader, struct board *board, struct position *start)
{
    reader->stops = ROW_STOPS;
    reader->case_name = "board";
    struct gap before = skip_blank_lines(reader);
    if (reader_peek_byte(reader) == END_OF_INPUT && reader->case_number > 0)
        return false;
    reader->case_number++;
    *start = reader_position(reader);
    forget_tile_hint(reader);
    struct board_parser parser = {.reader = reader, .board = board};
    if (!read_any_form(&parser, before) || failed(reader->error))
        return false;
    reader->has_read_case = true;
    return true;
}

bool read_all_boards(struct reader *reader)
{
    struct board board;
    struct position start;
    while (read_dict_board(reader, &board, &start))
        continue;
    return !failed(reader->error);
}
