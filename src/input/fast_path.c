// Reads the usual input quickly: one word or one row a line, and nothing else on it.
#include "input/field.h"

#include <assert.h>

#include "base/memory.h"
#include "input/letters.h"

static inline bool is_line_break(char byte)
{
    return byte == '\n' || byte == '\r';
}

// Returns the start of the next line, if an LF or a CRLF is at `at`, and otherwise NULL.
static inline const char *next_line(const char *at)
{
    if (at[0] == '\n')
        return at + 1;
    return at[0] == '\r' && at[1] == '\n' ? at + 2 : NULL;
}

// Finds where the words end, 64 bytes at a time. The processor can then start on one word before
// it has finished with the last.
struct stops {
    const char *span;
    uint64_t marks; // a bit for each byte of the span that is no letter, and not yet handed out
};

static inline const char *next_stop(struct stops *stops)
{
    while (!stops->marks) {
        stops->span += LETTERS_SPAN;
        stops->marks = non_letters(stops->span);
    }
    const char *stop = stops->span + lowest_bit(stops->marks);
    stops->marks &= stops->marks - 1;
    return stop;
}

// Always copies 16 bytes, which needs no loop. The next word overwrites the surplus.
static inline void copy_word(char *to, const char *from, uint64_t mask)
{
    uint64_t halves[2];
    _Static_assert(sizeof halves == WORDS_PADDING, "a list has just this much room to spare");
    memcpy(halves, from, sizeof halves);
    halves[0] &= mask;
    halves[1] &= mask;
    memcpy(to, halves, sizeof halves);
}

void read_plain_words(struct reader *reader, size_t shortest, bool keep_case, size_t count,
                      struct words *words)
{
    const char *word = next_line(reader->at);
    size_t bytes_left = (size_t)(reader->end - reader->at);
    size_t most = smaller(count - words->count, bytes_left / 2);
    if (!word)
        return;
    words_reserve(words, most, bytes_left);

    // Locals, because the compiler must assume that storing a letter changes any field.
    const uint64_t mask = keep_case ? UINT64_MAX : ~EVERY_BYTE(CASE_BIT);
    char *letters = words->letters;
    uint32_t *first = words->starts + words->count, *start = first;
    const char *last_word = NULL;
    struct stops stops = {word, non_letters(word)};
    for (size_t used = *first; start < first + most;) {
        const char *end = next_stop(&stops), *next = next_line(end);
        size_t length = (size_t)(end - word);
        if (!next || length < shortest || length > WORDS_PADDING)
            break;
        if (next > end + 1) // pass the LF of a CRLF
            next_stop(&stops);
        copy_word(letters + used, word, mask);
        letters[used + length] = '\0';
        used += length + 1;
        *++start = (uint32_t)used;
        last_word = word;
        word = next;
    }
    if (last_word) {
        size_t added = (size_t)(start - first);
        words->count += added;
        reader->at = last_word + word_length(words, words->count - 1);
        reader->line += added - 1;
        reader_begin_line(reader, last_word);
    }
}

bool read_plain_row(struct reader *reader, size_t length, char *row)
{
    assert(length + 2 < READER_PADDING); // so that the row cannot reach past the block
    const char *word = next_line(reader->at);
    if (!word)
        return false;
    bool is_plain = is_line_break(word[length]);
    for (size_t i = 0; i < length; i++) {
        row[i] = capital(word[i]);
        is_plain &= is_capital(row[i]);
    }
    if (is_plain) {
        reader_begin_line(reader, word);
        reader->at = word + length;
    }
    return is_plain;
}
