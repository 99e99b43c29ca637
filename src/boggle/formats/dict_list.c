// The word list of --dict: entries between white space, commas or semicolons.
#include "boggle/formats/dict.h"

enum { SHORTEST_WORD = 3 };

static const struct field usable_word = {.name = "a word"};

struct skipped {
    size_t count;
    struct position first_at;
    char first[32];
};

static bool take_entry(struct reader *reader, struct token entry, struct words *words,
                       struct skipped *skipped)
{
    // Neither is found in text, and skipping would let a binary file pass for a list.
    if (entry.length > WORD_LIMIT || memchr(entry.bytes, '\0', entry.length))
        return reader_expected(reader, entry, "a word of up to %d letters", WORD_LIMIT);

    if (!is_word(entry)) {
        if (skipped->count++ == 0) {
            skipped->first_at = entry.at;
            escape(skipped->first, sizeof skipped->first, entry.bytes, entry.length);
        }
    } else if (entry.length >= SHORTEST_WORD) {
        if (words->count == LIST_LIMIT)
            return reader_expected(reader, entry, "at most %d words", LIST_LIMIT);
        return accept_word(reader, &usable_word, entry, words);
    }
    reader_pass(reader, entry);
    return true;
}

bool read_dict_list(struct reader *reader, struct words *words)
{
    struct skipped skipped = {0};
    reader->stops = ",;";
    for (;;) {
        read_plain_words(reader, SHORTEST_WORD, false, LIST_LIMIT, words);
        do
            reader_skip_blanks(reader);
        while (reader_take(reader, ',') || reader_take(reader, ';'));
        struct token entry = reader_peek(reader);
        if (!entry.length)
            break;
        if (!take_entry(reader, entry, words, &skipped))
            return false;
    }
    if (!words->count)
        return reader_expected(reader, reader_peek(reader),
                               "at least one word of %d letters or more, all from A to Z",
                               SHORTEST_WORD);
    if (skipped.count)
        fail_at(&reader->note, reader->source.name, skipped.first_at,
                "note: skipped %zu %s not all letters from A to Z, such as \"%s\"", skipped.count,
                skipped.count == 1 ? "entry that is" : "entries that are", skipped.first);
    return !failed(reader->error);
}
