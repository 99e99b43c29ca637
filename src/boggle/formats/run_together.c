// Reads a UVa 11283 file from a web page that swallowed its blank lines. Each board's first row is
// then stuck to the item before it: the file starts like "2TNXO", and later has "TRASHFNEI".
#include "boggle/formats/run_together.h"

#include "base/minmax.h"
#include "boggle/formats/case_data.h"

enum { SIDE = 4 };

// Whether the token is something with four letters stuck to its end.
static bool ends_in_row(struct token token)
{
    if (token.length <= SIDE)
        return false;
    struct token row = {.bytes = token.bytes + token.length - SIDE, .length = SIDE};
    return is_word(row);
}

// How many line ends come between `offset` and the next text. It is 0 if no text comes.
static size_t line_ends_before_text(struct reader *reader, size_t offset)
{
    size_t line_ends = 0;
    while (offset < READER_LOOKAHEAD) {
        int byte = reader_byte_at(reader, offset);
        if (byte == END_OF_INPUT)
            break;
        size_t space = reader_space_at(reader, offset);
        if (!space && !is_line_end(byte))
            return line_ends;
        bool starts_crlf = byte == '\r' && reader_byte_at(reader, offset + 1) == '\n';
        if (is_line_end(byte) && !starts_crlf)
            line_ends++;
        offset += larger(space, 1);
    }
    return 0;
}

// Refuses the file if, `offset` bytes further on, the line ends and a blank line follows with more
// text after it. A file that has lost its blank lines cannot have one.
static bool refuse_blank_line(struct reader *reader, size_t offset)
{
    if (line_ends_before_text(reader, offset) < 2)
        return true;
    struct position next_line = {.line = reader->line + 1, .column = 1};
    return reader_fail(
        reader, next_line,
        "expected no blank line, as the file starts without one, found a blank line");
}

static bool next_token(struct reader *reader, const struct field *field, struct token *token)
{
    return refuse_blank_line(reader, 0) && field_token(reader, field, token);
}

static bool read_word(struct case_data *current, struct reader *reader, bool has_row_stuck)
{
    struct token token;
    if (!next_token(reader, &current->statement->word, &token))
        return false;
    if (has_row_stuck && !ends_in_row(token))
        return reader_expected(reader, token, "a word with the next board's first row stuck to it");
    if (has_row_stuck)
        token.length -= SIDE;
    if (!accept_word(reader, &current->statement->word, token, &current->game.words))
        return false;
    // If a blank line comes next, the word was whole, and the game must not be scored without it.
    return !has_row_stuck || refuse_blank_line(reader, SIDE);
}

static bool read_run_together_game(struct case_data *current, struct reader *reader)
{
    static const struct field row = {.name = "a row", .gap = "\n", .statement_max = SIDE};
    for (size_t i = 0; i < SIDE; i++)
        if (!refuse_blank_line(reader, 0) ||
            !read_row(reader, &row, current->game.board.tiles + i * SIDE))
            return false;

    bool board_follows = reader->case_number < current->uva11283.game_count;
    struct token token;
    uint32_t count;
    if (!next_token(reader, &current->statement->word_count, &token))
        return false;
    // In a game with no words, the next board's row is stuck to the count, as in "0FNEI".
    bool is_zero_with_row = ends_in_row(token) && token.bytes[0] == '0';
    if (board_follows && is_zero_with_row)
        token.length -= SIDE;
    if (!accept_number(reader, &current->statement->word_count, token, &count))
        return false;
    current->game.words.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool is_last = i + 1 == count;
        if (!read_word(current, reader, is_last && board_follows))
            return false;
    }
    return true;
}

bool starts_run_together(struct token first)
{
    return ends_in_row(first) && leading_digits(first) + SIDE == first.length;
}

bool read_run_together_count(struct cases *cases, struct token first)
{
    struct reader *reader = cases->reader;
    const struct field *field = cases->problem->case_count;
    note_violation(reader, RULE_LAYOUT, first, "%s", field->name);
    reader->note =
        "read as a page that has lost its blank lines, with each board's first row stuck to the item before it";
    reader->note_at = first.at;
    first.length -= SIDE;
    accept_number(reader, field, first, &cases->count);
    cases->current->uva11283.game_count = cases->count;
    cases->read_case = read_run_together_game;
    return !failed(reader->error);
}
