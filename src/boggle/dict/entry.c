// Reads one entry of a word list, with or without quotes, and keeps it if it is a word.
#include "boggle/dict/entry.h"

#include "input/field.h"

bool skip_separators(struct reader *reader)
{
    do
        reader_skip_white(reader);
    while (reader_take(reader, ',') || reader_take(reader, ';'));
    return reader_peek_byte(reader) != END_OF_INPUT;
}

// Whether the byte at `offset`, inside a quoted entry, takes the meaning from the byte after it.
static bool is_escape_at(struct reader *reader, size_t offset, enum quoting quoting)
{
    if (quoting == QUOTING_JSON)
        return reader_byte_at(reader, offset) == '\\';
    return reader_byte_at(reader, offset) == '"' && reader_byte_at(reader, offset + 1) == '"';
}

// The length of the quoted entry that comes next, with its quotes. It is 0 if the next entry does
// not both start and end with a quote, as "x"tan does not.
static size_t quoted_length(struct reader *reader, enum quoting quoting)
{
    if (reader_peek_byte(reader) != '"')
        return 0;
    for (size_t at = 1; at + 1 < READER_LOOKAHEAD; at++) {
        int byte = reader_byte_at(reader, at);
        if (is_line_end(byte) || byte == '\0')
            break;
        if (is_escape_at(reader, at, quoting))
            at++;
        else if (byte == '"')
            return reader_token_ends_at(reader, at + 1) ? at + 1 : 0;
    }
    return 0;
}

// Reads a quoted entry of `length` bytes, and returns what is inside its quotes.
static struct token read_quoted(struct reader *reader, size_t length)
{
    const char *closing_quote = reader->at + length - 1;
    reader->at++;
    while (*reader->at == ' ')
        reader->at++;
    struct token inside = {.bytes = reader->at,
                           .length = (size_t)(closing_quote - reader->at),
                           .at = reader_position(reader)};
    while (inside.length > 0 && inside.bytes[inside.length - 1] == ' ')
        inside.length--;
    reader->at = closing_quote + 1;
    return inside;
}

static bool refuse_as_word(struct reader *reader, struct token text)
{
    return reader_expected(reader, text, "a word of up to %d letters", WORD_LIMIT);
}

bool read_entry(struct reader *reader, enum quoting quoting, struct entry *entry)
{
    size_t length = quoted_length(reader, quoting);
    if (length) {
        *entry = (struct entry){.text = read_quoted(reader, length), .is_quoted = true};
        return true;
    }
    struct token text = reader_peek(reader);
    *entry = (struct entry){.text = text, .is_quoted = false};
    // A text file has no zero byte and no entry this long. Skipping them would let a binary file
    // pass for a list.
    if (text.length > WORD_LIMIT || memchr(text.bytes, '\0', text.length))
        return refuse_as_word(reader, text);
    if (quoting == QUOTING_JSON && text.bytes[0] == '"')
        return reader_expected(reader, text, "a JSON string that ends on its line");
    reader_pass(reader, text);
    return true;
}

bool add_entry(struct reader *reader, struct token text, struct words *words,
               struct list_warnings *warnings)
{
    if (!text.length)
        return true;
    if (!is_word(text)) {
        count_skipped(warnings, text, skip_cause_of(text));
        return true;
    }
    warnings->words++;
    if (text.length < SHORTEST_WORD)
        return true;
    if (text.length > WORD_LIMIT)
        return refuse_as_word(reader, text);
    if (words->count == LIST_LIMIT)
        return reader_expected(reader, text, "at most %d words", LIST_LIMIT);
    char word[WORD_LIMIT];
    for (size_t i = 0; i < text.length; i++)
        word[i] = capital(text.bytes[i]);
    words_add(words, word, text.length);
    return true;
}
