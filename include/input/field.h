// Reads the items of a judge's file: numbers, words and rows. A field gives the statement's rules
// for one item. Those rules are checked only while validating; otherwise only the program's own
// limits count.
#ifndef INPUT_FIELD_H
#define INPUT_FIELD_H

#include "base/ascii.h"
#include "base/words.h"
#include "input/reader.h"

enum { CASE_LIMIT = INT32_MAX };

struct field {
    const char *name; // what messages call the item, as in "expected the number of words"
    const char *gap;  // the white space that the statement puts before the item
    // The statement's bounds on a number's value or a word's length. `hard_max` is the program's
    // own limit on a number.
    uint32_t statement_min, statement_max, hard_max;
    // Whether the item is the number of cases.
    bool counts_cases;
    bool same_line; // whether the item must be on the same line as the item before
    bool keep_case; // whether a word is kept as typed, and not turned into capitals
};

// Passes the gap before a field, and returns the token there without reading it.
bool field_token(struct reader *reader, const struct field *field, struct token *token);

// accept_number and accept_word each read a token that field_token gave, or the front part of one.
bool accept_number(struct reader *reader, const struct field *field, struct token token,
                   uint32_t *number);
bool accept_word(struct reader *reader, const struct field *field, struct token token,
                 struct words *words);

// How many bytes at the start of a token are digits.
size_t leading_digits(struct token token);

// Whether a token is not empty, and is all digits, or all letters.
bool is_number(struct token token);
bool is_word(struct token token);

// Reads a number, however it is spaced.
bool read_any_number(struct reader *reader, const struct field *field, uint32_t *number);

// Does what read_any_number does. Most numbers are one digit after one separator, and those are
// read here without a call.
static inline bool read_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    const char *at = reader->at;
    uint32_t digit = (uint32_t)(at[1] - '0');
    bool is_plain =
        at[0] == field->gap[0] && digit <= 9 && digit <= field->hard_max && is_white(at[2]);
    if (!is_plain || reader->validation)
        return read_any_number(reader, field, number);
    if (at[0] == '\n')
        reader_begin_line(reader, at + 1);
    reader->at = at + 2;
    *number = digit;
    return true;
}

// Reads the number that opens a file, past a heading if there is one.
bool read_first_number(struct reader *reader, const struct field *field, uint32_t *number);

// Reads words until the list has `count`.
bool read_words(struct reader *reader, const struct field *field, size_t count,
                struct words *words);

// Reads exactly field->statement_max letters from one line, spaced or not, as capitals.
bool read_row(struct reader *reader, const struct field *field, char *row);

// Checks that nothing follows the last case.
bool read_end(struct reader *reader);

#endif
