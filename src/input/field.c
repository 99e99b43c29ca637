// Reads numbers, words and rows. It accepts more than the statement does, and while validating it
// notes each violation.
#include "input/field.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/minmax.h"
#include "input/fast_path.h"

enum { HEADING_LIMIT = 255 };

size_t leading_digits(struct token token)
{
    size_t count = 0;
    while (count < token.length && is_digit(token.bytes[count]))
        count++;
    return count;
}

bool is_number(struct token token)
{
    return token.length && leading_digits(token) == token.length;
}

bool is_word(struct token token)
{
    size_t count = 0;
    while (count < token.length && is_letter(token.bytes[count]))
        count++;
    return count && count == token.length;
}

static void validate_capitals(struct reader *reader, const struct field *field, struct token token)
{
    if (!reader->validation)
        return;
    for (size_t i = 0; i < token.length; i++)
        if (!is_capital(token.bytes[i]))
            note_violation(reader, RULE_LAYOUT, token, "%s in capitals", field->name);
}

// While validating, reads the white space that the statement puts before a field, and notes
// whatever is missing from it.
static void validate_gap(struct reader *reader, const char *gap)
{
    if (!reader->validation)
        return;
    for (size_t i = 0; gap[i]; i++) {
        const char *line_end = i == 0 ? "a line end (LF)" : "a blank line";
        if (!reader_take(reader, gap[i]))
            note_violation(reader, RULE_LAYOUT, reader_peek(reader), "%s",
                           gap[i] == ' ' ? "one space" : line_end);
    }
}

bool field_token(struct reader *reader, const struct field *field, struct token *token)
{
    validate_gap(reader, field->gap);
    if (field->same_line)
        reader_skip_to_line_end(reader);
    else
        reader_skip_white(reader);
    *token = reader_peek(reader);
    return !failed(reader->error);
}

// The token's value. If the token is no number, or too large a one, the
// result is above every limit.
static uint64_t value_of(struct token token)
{
    if (!is_number(token) || token.length > WORD_LIMIT)
        return UINT64_MAX;
    uint64_t value = 0;
    for (size_t i = 0; i < token.length && value <= UINT32_MAX; i++)
        value = value * 10 + (uint64_t)(token.bytes[i] - '0');
    return value;
}

bool accept_number(struct reader *reader, const struct field *field, struct token token,
                   uint32_t *number)
{
    uint64_t value = value_of(token);
    enum rule too_low = field->counts_cases ? RULE_FEWEST_CASES : RULE_FEWEST_ITEMS;
    if (value < field->statement_min || value > field->statement_max)
        note_violation(reader, value < field->statement_min ? too_low : RULE_UPPER_BOUNDS, token,
                       "%s (%" PRIu32 " to %" PRIu32 ")", field->name, field->statement_min,
                       field->statement_max);
    if (value > field->hard_max)
        return reader_expected(reader, token, "%s (0 to %" PRIu32 ")", field->name,
                               field->hard_max);
    if (token.length > 1 && token.bytes[0] == '0')
        note_violation(reader, RULE_LAYOUT, token, "%s without a leading zero", field->name);
    reader_pass(reader, token);
    *number = (uint32_t)value;
    return !failed(reader->error);
}

bool read_any_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct token token;
    if (!reader->validation && read_plain_number(reader, field, number))
        return true;
    return field_token(reader, field, &token) && accept_number(reader, field, token, number);
}

// Whether the token has a digit after at most two signs or points, as "-.5" has.
static bool starts_like_number(struct token token)
{
    for (size_t at = 0; at < smaller(token.length, 3); at++) {
        char byte = token.bytes[at];
        bool is_sign_or_point = byte == '+' || byte == '-' || byte == '.';
        if (!is_sign_or_point)
            return is_digit(byte);
    }
    return false;
}

// Passes the rest of the line, if it is text and short enough for a heading.
static bool pass_heading(struct reader *reader)
{
    uint64_t first_column = reader_position(reader).column;
    while (!reader_skip_to_line_end(reader)) {
        struct token token = reader_peek(reader);
        uint64_t length_so_far = token.at.column + token.length - first_column;
        if (length_so_far > HEADING_LIMIT || memchr(token.bytes, '\0', token.length))
            return false;
        reader_pass(reader, token);
    }
    reader_skip_white(reader);
    return true;
}

// Reads a number that has a line to itself.
static bool read_lone_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct token token = reader_peek(reader);
    if (!is_number(token) || !accept_number(reader, field, token, number))
        return false;
    return reader_skip_to_line_end(reader);
}

bool read_first_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct token first;
    if (!field_token(reader, field, &first))
        return false;
    if (!first.length || starts_like_number(first))
        return accept_number(reader, field, first, number);

    note_violation(reader, RULE_LAYOUT, first, "%s", field->name);
    // Reading on may replace the block that the token points into, so an error needs a copy of it.
    char kept[TOKEN_CUT];
    memcpy(kept, first.bytes, first.length);
    first.bytes = kept;
    if (pass_heading(reader) && read_lone_number(reader, field, number)) {
        reader->note = "skipped this line as a heading";
        reader->note_at = first.at;
        return true;
    }
    return accept_number(reader, field, first, number); // no heading, so that line is the error
}

bool accept_word(struct reader *reader, const struct field *field, struct token token,
                 struct words *words)
{
    bool is_short = token.length < field->statement_min;
    bool has_legal_length = !is_short && token.length <= field->statement_max;
    if (!is_word(token) || !has_legal_length)
        note_violation(reader, is_short ? RULE_SHORTEST_WORD : RULE_UPPER_BOUNDS, token,
                       "%s of %" PRIu32 " to %" PRIu32 " capitals", field->name,
                       field->statement_min, field->statement_max);
    if (!is_word(token) || token.length > WORD_LIMIT)
        return reader_expected(reader, token, "%s of 1 to %d letters", field->name, WORD_LIMIT);
    validate_capitals(reader, field, token);
    char capitals[WORD_LIMIT];
    copy_capitals(capitals, token.bytes, token.length);
    words_add(words, field->keep_case ? token.bytes : capitals, token.length);
    reader_pass(reader, token);
    return !failed(reader->error);
}

// If a word is missing from a list, the next board's first row is read as that word, and the error
// comes only later. So where a list runs past a blank line, this leaves a hint for the later error
// to mention.
static void hint_at_blank_line(struct reader *reader, uint64_t line)
{
    snprintf(reader->hint, sizeof reader->hint,
             "a list of words ran on past the blank line %" PRIu64
             ", so a word may be missing there",
             line);
}

static bool read_word(struct reader *reader, const struct field *field, struct words *words)
{
    struct token token;
    uint64_t line = reader->line;
    if (!field_token(reader, field, &token))
        return false;
    if (token.length && reader->line > line + 1)
        hint_at_blank_line(reader, line + 1);
    return accept_word(reader, field, token, words);
}

bool read_words(struct reader *reader, const struct field *field, size_t count, struct words *words)
{
    struct plain_words wanted = {.shortest = 1, .count = count, .keep_case = field->keep_case};
    while (words->count < count) {
        uint64_t blank_line = reader->validation ? 0 : read_plain_words(reader, wanted, words);
        if (blank_line)
            hint_at_blank_line(reader, blank_line);
        if (words->count < count && !read_word(reader, field, words))
            return false;
    }
    return true;
}

static bool read_spaced_row(struct reader *reader, const struct field *field, char *row)
{
    struct token piece;
    if (!field_token(reader, field, &piece))
        return false;
    struct token so_far = {.bytes = row, .length = 0, .at = piece.at};
    while (is_word(piece) && so_far.length + piece.length <= field->statement_max) {
        validate_capitals(reader, field, piece);
        copy_capitals(row + so_far.length, piece.bytes, piece.length);
        so_far.length += piece.length;
        reader_pass(reader, piece);
        if (so_far.length == field->statement_max)
            return !failed(reader->error);
        reader_skip_to_line_end(reader);
        piece = reader_peek(reader);
    }
    // Blame the row for being short, unless the input stops or a stray character comes.
    bool is_stray = piece.length && !is_word(piece);
    bool is_short = so_far.length && !is_stray && reader_peek_byte(reader) != END_OF_INPUT;
    return reader_expected(reader, is_short ? so_far : piece, "%s of %" PRIu32 " letters",
                           field->name, field->statement_max);
}

bool read_row(struct reader *reader, const struct field *field, char *row)
{
    if (!reader->validation && read_plain_row(reader, field->statement_max, row))
        return true;
    return read_spaced_row(reader, field, row);
}

bool read_end(struct reader *reader)
{
    if (reader->source.is_typed && reader_skip_to_line_end(reader))
        return true;
    validate_gap(reader, "\n");
    reader_skip_white(reader);
    if (reader_peek_byte(reader) == END_OF_INPUT)
        return true;
    return reader_expected(reader, reader_peek(reader), "nothing after the last %s",
                           reader->case_name);
}
