// Reads one entry of a word list, with or without quotes.
#include "boggle/dict/entry.h"

#include "base/ascii.h"
#include "base/words.h"

bool skip_to_entry_on_line(struct reader *reader)
{
    while (!reader_skip_to_line_end(reader))
        if (!reader_take(reader, ',') && !reader_take(reader, ';'))
            return true;
    return false;
}

bool skip_to_entry(struct reader *reader)
{
    while (!skip_to_entry_on_line(reader))
        if (!reader_take_line_end(reader))
            return false;
    return true;
}

// Whether a CSV field in quotes comes next. "x"tan is none, and nor is a quote that is never
// closed. Inside a field a quote is doubled.
static bool starts_quoted_field(struct reader *reader)
{
    if (reader_peek_byte(reader) != '"')
        return false;
    for (size_t at = 1; at + 1 < READER_LOOKAHEAD; at++) {
        int byte = reader_byte_at(reader, at);
        if (is_line_end(byte) || byte == '\0')
            break;
        if (byte == '"' && reader_byte_at(reader, at + 1) == '"')
            at++;
        else if (byte == '"')
            return reader_token_ends_at(reader, at + 1);
    }
    return false;
}

// Moves the reader's next byte to the entry, or drops the byte if the entry is full.
static void take_byte(struct reader *reader, struct entry *entry)
{
    if (entry->length < TOKEN_CUT)
        entry->text[entry->length++] = *reader->at;
    reader->at++;
}

// Reads from an opening quote to the closing one. A quote that follows `escape` is part of the
// text. Returns false if the line ends first.
static bool read_quoted(struct reader *reader, char escape, struct entry *entry)
{
    reader_take(reader, '"');
    while (reader_take(reader, ' '))
        continue;
    entry->length = 0;
    entry->at = reader_position(reader);
    for (int byte; (byte = reader_peek_byte(reader)) != '\0' && !is_line_end(byte);) {
        int next = reader_byte_at(reader, 1);
        if (byte == escape && (next == '"' || next == escape))
            take_byte(reader, entry);
        else if (byte == '"')
            break;
        take_byte(reader, entry);
    }
    while (entry->length > 0 && entry->text[entry->length - 1] == ' ')
        entry->length--;
    entry->text[entry->length] = '\0';
    return reader_take(reader, '"');
}

bool read_entry(struct reader *reader, struct entry *entry)
{
    if (starts_quoted_field(reader))
        return read_quoted(reader, '"', entry);
    struct token token = reader_peek(reader);
    memcpy(entry->text, token.bytes, token.length);
    entry->text[token.length] = '\0';
    entry->length = token.length;
    entry->at = token.at;
    // A text file has no zero byte and no entry this long. Skipping them would let a binary file
    // pass for a list.
    if (token.length > WORD_LIMIT || memchr(token.bytes, '\0', token.length))
        return reader_expected(reader, token, "a word of up to %d letters", WORD_LIMIT);
    reader_pass(reader, token);
    return true;
}

bool read_json_string(struct reader *reader, struct entry *entry)
{
    struct position start = reader_position(reader);
    return read_quoted(reader, '\\', entry) ||
           reader_fail(reader, start, "expected a JSON string that ends on its line");
}

bool has_letter(const struct entry *entry)
{
    char previous = ' ';
    for (const char *at = entry->text; *at; at++) {
        bool is_exponent = capital(*at) == 'E' && is_digit(previous);
        bool is_past_ascii = *at & 0x80;
        if ((is_letter(*at) && !is_exponent) || is_past_ascii)
            return true;
        previous = *at;
    }
    return false;
}
