// Reads a UVa 11283 file from a web page that swallowed its blank lines. Each board's first row is
// then stuck to the item before it: the file starts like "2TNXO", and later has "TRASHFNEI".
#include "boggle/formats/formats.h"

enum { SIDE = 4 };

static bool ends_in_row(struct token token)
{
    if (token.length <= SIDE)
        return false;
    struct token row = {token.bytes + token.length - SIDE, SIDE, token.at};
    return is_word(row);
}

bool read_count_of_games(struct reader *reader, const struct field *field, uint32_t *count)
{
    struct token first;
    if (!field_token(reader, field, &first))
        return false;
    if (reader->strict || !ends_in_row(first) || leading_digits(first) + SIDE != first.length)
        return read_first_number(reader, field, count);
    reader->is_run_together = true;
    fail_at(
        &reader->note, reader->source.name, first.at,
        "note: read as a page that has lost its blank lines, with each board's first row stuck to the item before it");
    first.length -= SIDE;
    return accept_number(reader, field, first, count);
}

bool read_run_together_words(struct game *game, struct reader *reader)
{
    if (reader->case_number == reader->case_count) // no board follows
        return read_word_list(game, reader);
    struct token token;
    uint32_t count;
    game->words.count = 0;
    if (!field_token(reader, &game->statement->word_count, &token))
        return false;
    if (ends_in_row(token) && token.bytes[0] == '0')
        token.length -= SIDE;
    if (!accept_number(reader, &game->statement->word_count, token, &count))
        return false;
    if (count == 0)
        return true;

    if (!read_words(reader, &game->statement->word, count - 1, &game->words) ||
        !field_token(reader, &game->statement->word, &token))
        return false;
    if (!ends_in_row(token))
        return reader_expected(reader, token, "a word with the next board's first row stuck to it");
    token.length -= SIDE;
    // If a blank line comes next, the word was whole, and the game must not be scored without it.
    return accept_word(reader, &game->statement->word, token, &game->words) &&
           check_no_blank_line_after(reader, SIDE);
}
