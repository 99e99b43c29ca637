// Splits a source into tokens and lines, and knows the position of each. The reader takes a block
// of bytes at a time, and never waits for a byte past the one that ends a token.
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "input/source.h"

enum {
    READER_BLOCK = 1 << 16,
    READER_PADDING = 64, // zeros after the last byte, which stop every fast path
    // How many bytes ahead a caller may look, and how many first bytes `opening` keeps.
    READER_LOOKAHEAD = READER_BLOCK - 64,
    READER_OPENING = 512,
    TOKEN_CUT = 300,  // longer than any token that is accepted
    SHOWN_TOKEN = 40, // bytes of a token that a message may quote
    END_OF_INPUT = -1,
};

// A token points into the reader's block, so it is valid only until the reader's next call.
struct token {
    const char *bytes;
    size_t length; // 0 where no token starts; cut at TOKEN_CUT
    struct position at;
};

// The rules that a statement has, beyond what it takes to read an input at all.
enum rule {
    RULE_LAYOUT, // spacing, line ends and capitals: what an input's clean form puts right
    RULE_UPPER_BOUNDS,
    RULE_FEWEST_CASES,
    RULE_FEWEST_ITEMS, // words or colours
    RULE_SHORTEST_WORD,
    RULE_PROBLEM_SPECIFIC, // such as that a game's words are distinct
};

// How an input breaks its statement. Starts out as zeros.
struct validation {
    bool is_strict;               // whether the first violation is an error, as for --validate
    unsigned broken_rules;        // a bit for each rule that was broken
    struct error layout, content; // the first violation of RULE_LAYOUT, and of any other rule
};

struct reader {
    const char *at, *end; // the unread part of the block
    uint64_t line;
    int64_t line_start; // as an index of the block, negative if the line began before it
    const char *stops;  // punctuation that ends a token as a space does
    struct error *error;
    struct validation *validation; // if set, violations of the statement are noted here

    const char *case_name; // errors name the case, as in "game 2", unless case_number is 0
    uint64_t case_number;
    bool has_read_case; // whether a whole case has been read, which settles the format
    const char *note;   // a remark on what was tolerated at the start of the input
    struct position note_at;
    char hint[160]; // something odd that was seen, which any later error will mention

    char opening[READER_OPENING]; // the first bytes, to tell which format they resemble
    size_t opening_length;
    struct source source;
    char *block; // the buffer: READER_BLOCK bytes, and the padding
};

// Every reader needs closing, even if it failed to open.
bool reader_open(struct reader *reader, const char *path, struct error *error);
void reader_from_memory(struct reader *reader, const char *bytes, size_t length,
                        struct error *error);
void reader_close(struct reader *reader);

struct position reader_position(const struct reader *reader);

// Returns the next byte, or END_OF_INPUT, and leaves it unread.
int reader_peek_byte(struct reader *reader);

// reader_byte_at returns the byte that is `offset` bytes further on, and reader_token_ends_at
// whether a token would end before that byte. `offset` must be below READER_LOOKAHEAD.
int reader_byte_at(struct reader *reader, size_t offset);
bool reader_token_ends_at(struct reader *reader, size_t offset);

// The length in bytes of the space character at `offset`, or 0 if there is none.
size_t reader_space_at(struct reader *reader, size_t offset);

static inline bool is_line_end(int byte)
{
    return byte == '\n' || byte == '\r' || byte == END_OF_INPUT;
}

// Reads the next byte if it is `byte`.
bool reader_take(struct reader *reader, char byte);

// The next three functions skip white space that no statement allows. So while validating, each
// notes a violation for what it skips.

// Skips spaces, and tells whether the line or the input ends there.
bool reader_skip_to_line_end(struct reader *reader);

// Reads one LF, CRLF or CR, if that is next.
bool reader_take_line_end(struct reader *reader);

// Skips spaces and line ends.
void reader_skip_white(struct reader *reader);

// Returns the token that starts at the next byte, and leaves it unread.
struct token reader_peek(struct reader *reader);

static inline void reader_pass(struct reader *reader, struct token token)
{
    reader->at += token.length;
}

// Notes that a line starts at `start`, a byte of the block.
static inline void reader_begin_line(struct reader *reader, const char *start)
{
    reader->line++;
    reader->line_start = start - reader->block;
}

// reader_fail and reader_expected record bad input in the current case, and return false. The
// message of reader_expected is "expected ..., found ...".
bool reader_fail(struct reader *reader, struct position at, const char *format, ...) PRINTF_LIKE(3);
bool reader_expected(struct reader *reader, struct token found, const char *format, ...)
    PRINTF_LIKE(3);

// Notes that the input can be read, but breaks a rule of the statement. The format says what was
// expected. This does nothing unless the reader is validating.
void note_violation(struct reader *reader, enum rule rule, struct token found, const char *format,
                    ...) PRINTF_LIKE(4);

#endif
