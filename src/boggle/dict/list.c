// Reads the word list of --dict: entries between white space, commas or semicolons. JSON may start
// on any line, so that a comment before it does no harm.
#include "boggle/dict/list.h"

#include "boggle/dict/entry.h"
#include "boggle/dict/json.h"
#include "input/fast_path.h"

struct list {
    struct reader *reader;
    struct words *words;
    struct list_warnings *warnings;

    uint64_t first_line, line; // the lines of the first entry and of the latest, or 0
    size_t entries_on_line;    // how many entries that latest line has, numbers aside
    bool has_word_on_line;
};

// Notes that the reader's line has an entry.
static void note_line(struct list *list)
{
    uint64_t line = list->reader->line;
    if (line != list->line) {
        list->entries_on_line = 0;
        list->has_word_on_line = false;
    }
    if (!list->first_line)
        list->first_line = line;
    list->line = line;
}

// Notes the first line that has a word and another entry, as a definition or a comment does.
static void watch_for_several_words(struct list *list, struct token text)
{
    note_line(list);
    if (!is_digit(text.bytes[0]))
        list->entries_on_line++;
    if (is_word(text) && text.length >= SHORTEST_WORD)
        list->has_word_on_line = true;
    bool has_several = list->entries_on_line > 1 && list->has_word_on_line;
    if (has_several && !list->warnings->several_words_at.line)
        list->warnings->several_words_at = text.at;
}

// Most lists are one word a line, which the fast path takes.
static void read_plain_lines(struct list *list)
{
    size_t before = list->words->count;
    read_plain_words(list->reader, SHORTEST_WORD, false, LIST_LIMIT, list->words);
    list->warnings->words += list->words->count - before;
    if (list->words->count > before)
        note_line(list);
}

// Reads one entry, or else all of some JSON.
static bool read_next(struct list *list)
{
    struct reader *reader = list->reader;
    bool is_first_on_line = reader->line != list->line;
    if (is_first_on_line && starts_json(reader)) {
        note_line(list);
        return read_json(reader, list->words, list->warnings);
    }
    struct entry entry;
    reader->stops = ",;";
    if (!read_entry(reader, QUOTING_CSV, &entry))
        return false;
    if (entry.text.length)
        watch_for_several_words(list, entry.text);
    return add_entry(reader, entry.text, list->words, list->warnings);
}

bool read_dict_list(struct reader *reader, struct words *words, struct list_warnings *warnings)
{
    struct list list = {.reader = reader, .words = words, .warnings = warnings};
    while (skip_separators(reader) && read_next(&list))
        read_plain_lines(&list);

    // A list that is all on one line has no definitions or comments to warn of.
    bool is_one_line = list.line == list.first_line;
    if (is_one_line)
        warnings->several_words_at.line = 0;
    if (failed(reader->error))
        *warnings = (struct list_warnings){0}; // warnings would only distract from the error
    else if (!words->count)
        reader_expected(reader, reader_peek(reader),
                        "at least one word of %d letters or more, all from A to Z", SHORTEST_WORD);
    return !failed(reader->error);
}
