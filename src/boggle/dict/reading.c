// Sorts the entries of a word list into those that are taken and those that are skipped.
#include "boggle/dict/reading.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/minmax.h"
#include "input/field.h"

static const char *const cause_names[SKIP_CAUSES] = {
    [SKIP_HUNSPELL] = "Hunspell flags",
    [SKIP_APOSTROPHE] = "apostrophes",
    [SKIP_ACCENT] = "accents",
    [SKIP_DIGIT] = "digits",
    [SKIP_SHARED_LINE] = "sharing a line",
    [SKIP_OUTSIDE_LIST] = "being outside the JSON's list",
    [SKIP_UNQUOTED] = "lacking quotes in JSON",
    [SKIP_OTHER] = "spaces or punctuation",
};

// Copies the entry to `text` as a string, with each of JSON's escapes replaced by one byte of the
// same kind. So caf\u00e9 has an accent, and no digits.
static void copy_unescaped(const struct entry *entry, char text[static TOKEN_CUT + 1])
{
    enum { CURLY_APOSTROPHE = 0x2019, PAST_ASCII = 0x80 };
    memcpy(text, entry->text, entry->length + 1);
    for (char *at = strstr(text, "\\u"); at; at = strstr(at + 1, "\\u")) {
        char digits[sizeof "00e9"];
        snprintf(digits, sizeof digits, "%.4s", at + strlen("\\u"));
        const char *rest = at + strlen("\\u") + strlen(digits);
        unsigned long code = strtoul(digits, NULL, 16);
        *at = (char)(code == CURLY_APOSTROPHE ? '\'' : smaller(code, PAST_ASCII));
        memmove(at + 1, rest, strlen(rest) + 1);
    }
}

// Why an entry that is not all letters is skipped.
static enum skip_cause skip_cause_of(const struct entry *entry)
{
    char text[TOKEN_CUT + 1];
    copy_unescaped(entry, text);
    if (*text && strchr(text + 1, '/')) // Hunspell puts a word's flags after a slash: boat/SM
        return SKIP_HUNSPELL;
    if (strchr(text, '\'') || strstr(text, u8"\u2019"))
        return SKIP_APOSTROPHE;
    for (const char *at = text; *at; at++)
        if (*at & 0x80)
            return SKIP_ACCENT;
    return strpbrk(text, "0123456789") ? SKIP_DIGIT : SKIP_OTHER;
}

void skip_entries(struct reading *reading, enum skip_cause cause, size_t count,
                  const struct entry *example)
{
    struct skipped *skipped = &reading->skipped[cause];
    if (skipped->count == 0)
        skipped->example = *example;
    skipped->count += count;
}

bool add_entry(struct reader *reader, struct reading *reading, const struct entry *entry)
{
    struct token token = entry_token(entry);
    if (!is_word(token)) {
        skip_entries(reading, skip_cause_of(entry), 1, entry);
        return true;
    }
    struct words *words = entry->length < SHORTEST_WORD ? &reading->short_words : &reading->words;
    if (entry->length > WORD_LIMIT)
        return reader_expected(reader, token, "a word of up to %d letters", WORD_LIMIT);
    if (words->count == LIST_LIMIT)
        return reader_expected(reader, token, "at most %d words", LIST_LIMIT);
    words_add(words, entry->text, entry->length);
    return true;
}

static void add_words(struct words *words, const struct words *more)
{
    for (size_t i = 0; i < more->count; i++)
        words_add(words, word_at(more, i), word_length(more, i));
}

bool merge_reading(struct reader *reader, struct reading *reading, const struct reading *more)
{
    if (reading->words.count + more->words.count > LIST_LIMIT)
        return reader_fail(reader, reader_position(reader), "expected at most %d words, found more",
                           LIST_LIMIT);
    add_words(&reading->words, &more->words);
    add_words(&reading->short_words, &more->short_words);
    for (enum skip_cause cause = 0; cause < SKIP_CAUSES; cause++)
        skip_entries(reading, cause, more->skipped[cause].count, &more->skipped[cause].example);
    return true;
}

size_t count_taken(const struct reading *reading)
{
    return reading->words.count + reading->short_words.count;
}

size_t count_skipped(const struct reading *reading)
{
    size_t total = 0;
    for (enum skip_cause cause = 0; cause < SKIP_CAUSES; cause++)
        total += reading->skipped[cause].count;
    return total;
}

size_t count_entries(const struct reading *reading)
{
    return count_taken(reading) + count_skipped(reading);
}

// How a note says that `count` of all the skipped entries have the commonest cause.
static const char *share_of(size_t count, size_t total)
{
    if (count == total)
        return "";
    return 2 * count > total ? "mostly " : "most often ";
}

struct position describe_skipped(const struct reading *reading, char *text, size_t size)
{
    enum skip_cause commonest = 0;
    for (enum skip_cause cause = 0; cause < SKIP_CAUSES; cause++)
        if (reading->skipped[cause].count > reading->skipped[commonest].count)
            commonest = cause;
    const struct skipped *skipped = &reading->skipped[commonest];
    size_t total = count_skipped(reading);
    char example[SHOWN_TOKEN];
    escape(example, sizeof example, skipped->example.text, skipped->example.length);
    snprintf(text, size, "skipped %zu of %zu entries, %sfor %s, as in \"%s\"; " SEE_MANUAL, total,
             count_entries(reading), share_of(skipped->count, total), cause_names[commonest],
             example);
    return skipped->example.at;
}

void reading_free(struct reading *reading)
{
    words_free(&reading->words);
    words_free(&reading->short_words);
}
