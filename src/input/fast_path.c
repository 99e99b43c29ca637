// Reads the usual input quickly: words, rows and numbers with ordinary white space between them.
#include "input/fast_path.h"

#include "base/minmax.h"
#include "input/letters.h"

// A place further on in the reader's block. The reader moves there only once an item is plain.
struct lookahead {
    const char *at;
    uint64_t line;
    int64_t line_start;
};

static inline const char *skip_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

// Finds the start of the next item. The zeros after the block end the search.
static inline struct lookahead next_item(const struct reader *reader)
{
    struct lookahead item = {
        .at = reader->at, .line = reader->line, .line_start = reader->line_start};
    for (;; item.at++) {
        bool is_crlf = item.at[0] == '\r' && item.at[1] == '\n';
        if (*item.at == '\n') {
            item.line++;
            item.line_start = item.at + 1 - reader->block;
        } else if (*item.at != ' ' && *item.at != '\t' && !is_crlf) {
            return item;
        }
    }
}

// Moves the reader to `end`, the end of that item.
static inline void pass_item(struct reader *reader, struct lookahead item, const char *end)
{
    reader->at = end;
    reader->line = item.line;
    reader->line_start = item.line_start;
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

// Takes words that each stand alone on a line with an LF before and after it, many at a time.
static void take_lf_lines(struct reader *reader, struct plain_words wanted, uint8_t mask,
                          size_t most, struct words *words)
{
    if (*reader->at != '\n')
        return;
    size_t added = smaller(most, copy_lf_lines(reader->at + 1, wanted.shortest, mask, most, words));
    if (!added)
        return;
    reader->at += words->starts[words->count + added] - words->starts[words->count];
    words->count += added;
    reader->line += added - 1;
    reader_begin_line(reader, reader->at - word_length(words, words->count - 1));
}

// Takes words however they are spaced, one at a time, and returns what read_plain_words does. The
// bytes that are copied past a word's end are overwritten by the next word.
static uint64_t take_spaced_words(struct reader *reader, struct plain_words wanted, uint8_t mask,
                                  struct words *words)
{
    uint64_t blank_line = 0;
    while (words->count < wanted.count) {
        struct lookahead word = next_item(reader);
        uint32_t *start = words->starts + words->count;
        struct scan scan = copy_and_scan(words->letters + *start, word.at, mask);
        unsigned length = lowest_bit(~scan.letters | TOP_BIT);
        const char *end = word.at + length;
        bool is_whole =
            wanted.must_end_line ? is_line_end((unsigned char)*skip_blanks(end)) : is_white(*end);
        if (length < wanted.shortest || !is_whole)
            break;
        if (word.line > reader->line + 1)
            blank_line = reader->line + 1;
        pass_item(reader, word, end);
        start[1] = *start + length + 1;
        words->count++;
    }
    return blank_line;
}

uint64_t read_plain_words(struct reader *reader, struct plain_words wanted, struct words *words)
{
    _Static_assert((int)SCAN_BYTES <= READER_PADDING && 2 * SCAN_BYTES <= WORD_LIMIT,
                   "a word crosses two scans at most");
    size_t bytes_left = (size_t)(reader->end - reader->at);
    size_t most = smaller(wanted.count - words->count, bytes_left / 2);
    words_reserve(words, most + SCAN_BYTES, bytes_left + SCAN_BYTES);
    uint8_t mask = wanted.keep_case ? UINT8_MAX : CAPITAL_MASK;
    take_lf_lines(reader, wanted, mask, most, words);
    uint64_t blank_line = take_spaced_words(reader, wanted, mask, words);
    memset(words->letters + words->starts[words->count], 0, WORDS_PADDING);
    return blank_line;
}

bool read_plain_row(struct reader *reader, size_t length, char *row)
{
    struct lookahead item = next_item(reader);
    const char *at = item.at;
    for (size_t i = 0; i < length; i++, at++) {
        if (!is_letter(*at))
            at = skip_blanks(at);
        if (!is_letter(*at))
            return false;
        row[i] = capital(*at);
    }
    if (!is_white(*at))
        return false;
    pass_item(reader, item, at);
    return true;
}

bool read_plain_number(struct reader *reader, const struct field *field, uint32_t *number)
{
    struct lookahead item = next_item(reader);
    const char *end = item.at;
    uint32_t value = 0;
    for (; is_digit(*end) && end < item.at + 9; end++) // nine digits cannot overflow
        value = value * 10 + (uint32_t)(*end - '0');
    bool is_whole = end > item.at && is_white(*end);
    bool is_on_wrong_line = field->same_line && item.line != reader->line;
    if (!is_whole || is_on_wrong_line || value > field->hard_max)
        return false;
    pass_item(reader, item, end);
    *number = value;
    return true;
}
