// Reads the usual input quickly: one word, row or number a line, and nothing else on it.
#include "input/fast_path.h"

#include <assert.h>

#include "base/minmax.h"
#include "input/letters.h"

// Returns the start of the next line, if an LF or a CRLF is at `at`, and otherwise NULL.
static inline const char *next_line(const char *at)
{
    if (at[0] == '\n')
        return at + 1;
    return at[0] == '\r' && at[1] == '\n' ? at + 2 : NULL;
}

// The last bit of a scan. lowest_bit needs a set that is not empty, so this is added to any set
// that may be.
#define TOP_BIT (UINT64_C(1) << (SCAN_BYTES - 1))

// Lines that end in LF already have the layout of a word list, except that the list has a zero in
// place of each LF. So this copies whole lines, until it has `most` words or a few more, and
// returns how many. It stops at the first odd byte: a byte that is no letter or LF, or an LF that
// ends too short a word.
//
// Each set has a bit for each byte, drawn here from the lowest. If `shortest` is 3:
//
//     the bytes            C A T \n D O G \n O X \n
//     ends                 . . . 1  . . . 1  . . 1
//     within 3 of an end   1 1 1 .  1 1 1 .  1 1 1     the line before counts too
//     odd                  . . . .  . . . .  . . 1     in both sets above
//     ends that are kept   . . . 1  . . . 1  . . .     so words start at bytes 0, 4 and 8
static size_t copy_lf_lines(const char *from, size_t shortest, uint8_t mask, size_t most,
                            struct words *words)
{
    enum { USUAL_WORDS = 8 }; // how many words one scan usually holds
    uint32_t *first = words->starts + words->count;
    uint32_t *start = first;
    uint64_t earlier_ends = TOP_BIT;
    for (uint32_t at = *first; start < first + most; at += SCAN_BYTES, from += SCAN_BYTES) {
        struct scan scan = copy_and_scan(words->letters + at, from, mask);
        uint64_t ends = scan.line_feeds;
        uint64_t odd = ~(scan.letters | ends);
        // Two line ends within `shortest` bytes are a blank line, or a word that is too short.
        for (size_t back = 1; back <= shortest; back++) {
            uint64_t after_an_end = (ends << back) | (earlier_ends >> (SCAN_BYTES - back));
            odd |= ends & after_an_end;
        }
        earlier_ends = ends;
        ends &= (odd & -odd) - 1; // odd & -odd is the lowest odd bit; less 1, all below it

        // The next word starts after each end. A loop that stopped at the last end would often
        // be mispredicted, so the first loop always writes eight starts. Any spare ones lie past
        // `start`, and are ignored.
        uint32_t *next = start + 1;
        start += count_bits(ends);
#pragma GCC unroll 8
        for (int i = 0; i < USUAL_WORDS; i++, ends &= ends - 1)
            *next++ = at + lowest_bit(ends | TOP_BIT) + 1;
        for (; ends; ends &= ends - 1)
            *next++ = at + lowest_bit(ends) + 1;
        if (odd || !scan.line_feeds) // a scan with no line end may be in too long a word
            break;
    }
    return (size_t)(start - first);
}

// Does what copy_lf_lines does, for lines that end in CRLF, a word at a time. The bytes that are
// copied past a word's end are overwritten by the next word.
static size_t copy_crlf_lines(const char *from, size_t shortest, uint8_t mask, size_t most,
                              struct words *words)
{
    uint32_t *start = words->starts + words->count;
    size_t count = 0;
    for (; count < most; count++, start++) {
        struct scan scan = copy_and_scan(words->letters + *start, from, mask);
        unsigned length = lowest_bit(~scan.letters | TOP_BIT);
        bool ends_in_crlf = from[length] == '\r' && from[length + 1] == '\n';
        if (length < shortest || !ends_in_crlf)
            break;
        start[1] = *start + length + 1;
        from += length + 2;
    }
    return count;
}

void read_plain_words(struct reader *reader, size_t shortest, bool keep_case, size_t count,
                      struct words *words)
{
    _Static_assert((int)SCAN_BYTES <= READER_PADDING && 2 * SCAN_BYTES <= WORD_LIMIT,
                   "a word crosses two scans at most");
    const char *from = next_line(reader->at);
    size_t bytes_left = (size_t)(reader->end - reader->at);
    size_t most = smaller(count - words->count, bytes_left / 2);
    if (!from)
        return;
    words_reserve(words, most + SCAN_BYTES, bytes_left + SCAN_BYTES);

    uint8_t mask = keep_case ? UINT8_MAX : CAPITAL_MASK;
    bool is_crlf = from > reader->at + 1;
    size_t copied = is_crlf ? copy_crlf_lines(from, shortest, mask, most, words)
                            : copy_lf_lines(from, shortest, mask, most, words);
    size_t added = smaller(most, copied);
    if (!added)
        return;
    uint32_t start = words->starts[words->count];
    uint32_t end = words->starts[words->count + added];
    memset(words->letters + end, 0, WORDS_PADDING);
    words->count += added;
    reader->at += end - start;
    if (is_crlf) // the list has no byte for a CR
        reader->at += added;
    reader->line += added - 1;
    reader_begin_line(reader, reader->at - word_length(words, words->count - 1));
}

bool read_plain_row(struct reader *reader, size_t length, char *row)
{
    assert(length + 4 < READER_PADDING); // so that the row cannot reach past the block
    const char *word = next_line(reader->at);
    if (!word)
        return false;
    const char *after_empty_line = next_line(word);
    if (after_empty_line)
        word = after_empty_line;
    if (!is_line_end((unsigned char)word[length]))
        return false;
    for (size_t i = 0; i < length; i++) {
        row[i] = capital(word[i]);
        if (!is_capital(row[i]))
            return false;
    }
    if (after_empty_line)
        reader->line++;
    reader_begin_line(reader, word);
    reader->at = word + length;
    return true;
}

bool read_plain_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    const char *digits = next_line(reader->at);
    const char *end = digits;
    uint32_t value = 0;
    if (!digits || field->same_line)
        return false;
    for (; is_digit(*end) && end < digits + 9; end++) // nine digits cannot overflow
        value = value * 10 + (uint32_t)(*end - '0');
    bool is_whole_line = end > digits && is_line_end((unsigned char)*end);
    if (!is_whole_line || value > field->hard_max)
        return false;
    reader_begin_line(reader, digits);
    reader->at = end;
    *number = value;
    return true;
}
