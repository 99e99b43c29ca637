// Reads numbers, words and rows: leniently, or to the statement's letter for --validate.
#include "input/field.h"

#include <inttypes.h>
#include <stdio.h>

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

// Whether the token is all letters, and capitals if the reader is strict.
static bool is_spelled_right(const struct reader *reader, struct token token)
{
    for (size_t i = 0; i < token.length; i++)
        if (!(reader->strict ? is_capital(token.bytes[i]) : is_letter(token.bytes[i])))
            return false;
    return token.length > 0;
}

static const char *kind_of_letters(const struct reader *reader)
{
    return reader->strict ? "capitals" : "letters";
}

static bool pass_exact_gap(struct reader *reader, const char *gap)
{
    for (size_t i = 0; gap[i]; i++) {
        const char *line_end = i == 0 ? "a line end (LF)" : "a blank line";
        if (!reader_take(reader, gap[i]))
            return reader_expected(reader, reader_peek(reader), "%s",
                                   gap[i] == ' ' ? "one space" : line_end);
    }
    return true;
}

bool field_token(struct reader *reader, const struct field *field, struct token *token)
{
    bool passed = true;
    if (reader->strict)
        passed = pass_exact_gap(reader, field->gap);
    else if (field->same_line)
        reader_skip_to_line_end(reader);
    else
        reader_skip_blanks(reader);
    *token = reader_peek(reader);
    return passed;
}

bool accept_number(struct reader *reader, const struct field *field, struct token token,
                   uint32_t *number)
{
    uint32_t least = reader->strict ? field->statement_min : 0;
    uint32_t most = reader->strict ? field->statement_max : field->hard_max;
    size_t digits = leading_digits(token);
    uint64_t value = 0;
    for (size_t i = 0; i < digits && value <= most; i++)
        value = value * 10 + (uint64_t)(token.bytes[i] - '0');

    if (!digits || digits < token.length || digits > WORD_LIMIT || value < least || value > most)
        return reader_expected(reader, token, "%s (%" PRIu32 " to %" PRIu32 ")", field->name, least,
                               most);
    if (reader->strict && digits > 1 && token.bytes[0] == '0')
        return reader_expected(reader, token, "%s without a leading zero", field->name);
    reader_pass(reader, token);
    *number = (uint32_t)value;
    return true;
}

bool read_any_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct token token;
    if (!reader->strict && read_plain_number(reader, field, number))
        return true;
    return field_token(reader, field, &token) && accept_number(reader, field, token, number);
}

static bool starts_like_number(struct token token)
{
    size_t at = 0;
    while (at < token.length && at < 2 && token.bytes[at] && strchr("+-.", token.bytes[at]))
        at++;
    return at < token.length && is_digit(token.bytes[at]);
}

// Passes the rest of the line, if it is text and short enough for a heading.
static bool pass_heading(struct reader *reader)
{
    uint64_t first_column = reader_position(reader).column;
    while (!reader_skip_to_line_end(reader)) {
        struct token token = reader_peek(reader);
        if (token.at.column + token.length - first_column > HEADING_LIMIT ||
            memchr(token.bytes, '\0', token.length))
            return false;
        reader_pass(reader, token);
    }
    reader_skip_blanks(reader);
    return true;
}

bool read_first_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct token first;
    if (!field_token(reader, field, &first))
        return false;
    if (reader->strict || !first.length || starts_like_number(first))
        return accept_number(reader, field, first, number);

    char kept[TOKEN_CUT];
    first.bytes = memcpy(kept, first.bytes, first.length);
    if (pass_heading(reader)) {
        struct token count = reader_peek(reader);
        if (is_number(count) && accept_number(reader, field, count, number) &&
            reader_skip_to_line_end(reader)) {
            fail_at(&reader->note, reader->source.name, first.at,
                    "note: skipped this line as a heading");
            return true;
        }
    }
    return accept_number(reader, field, first, number); // no heading, so that line is the error
}

bool accept_word(struct reader *reader, const struct field *field, struct token token,
                 struct words *words)
{
    uint32_t least = reader->strict ? field->statement_min : 1;
    uint32_t most = reader->strict ? field->statement_max : WORD_LIMIT;
    if (!is_spelled_right(reader, token) || token.length < least || token.length > most)
        return reader_expected(reader, token, "%s of %" PRIu32 " to %" PRIu32 " %s", field->name,
                               least, most, kind_of_letters(reader));
    char word[WORD_LIMIT];
    for (size_t i = 0; i < token.length; i++)
        word[i] = (char)(field->keep_case ? token.bytes[i] : capital(token.bytes[i]));
    reader_pass(reader, token);
    words_add(words, word, token.length);
    return true;
}

// A list that is short of a word takes the next item for one, and the error comes only later.
static bool read_word(struct reader *reader, const struct field *field, struct words *words)
{
    struct token token;
    uint64_t line = reader->line;
    if (!field_token(reader, field, &token))
        return false;
    if (token.length && reader->line > line + 1)
        snprintf(reader->hint, sizeof reader->hint,
                 "a list of words ran on past the blank line %" PRIu64
                 ", so a word may be missing there",
                 line + 1);
    return accept_word(reader, field, token, words);
}

bool read_words(struct reader *reader, const struct field *field, size_t count, struct words *words)
{
    while (words->count < count) {
        if (!reader->strict)
            read_plain_words(reader, 1, field->keep_case, count, words);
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
    struct token so_far = {row, 0, piece.at};
    while (is_spelled_right(reader, piece) &&
           so_far.length + piece.length <= field->statement_max) {
        for (size_t i = 0; i < piece.length; i++)
            row[so_far.length++] = capital(piece.bytes[i]);
        reader_pass(reader, piece);
        if (so_far.length == field->statement_max)
            return true;
        if (!reader->strict)
            reader_skip_to_line_end(reader);
        piece = reader_peek(reader);
    }
    // Blame the row for being short, unless the input stops or a stray character comes.
    bool is_short = so_far.length && (!piece.length || is_word(piece)) &&
                    reader_peek_byte(reader) != END_OF_INPUT;
    return reader_expected(reader, is_short ? so_far : piece, "%s of %" PRIu32 " %s", field->name,
                           field->statement_max, kind_of_letters(reader));
}

bool read_row(struct reader *reader, const struct field *field, char *row)
{
    return (!reader->strict && read_plain_row(reader, field->statement_max, row)) ||
           read_spaced_row(reader, field, row);
}

bool read_end(struct reader *reader)
{
    if (reader->strict) {
        if (!pass_exact_gap(reader, "\n"))
            return false;
    } else if (!reader->typed) {
        reader_skip_blanks(reader);
    } else if (reader_skip_to_line_end(reader)) {
        return true;
    }
    return reader_peek_byte(reader) == END_OF_INPUT ||
           reader_expected(reader, reader_peek(reader), "nothing after the last %s",
                           reader->case_name);
}
