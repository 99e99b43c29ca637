// Reads the word list of --dict, by the rules under WORD LISTS in the manual.
//
// A line with several words may be a title, which must not score, or part of a list that was typed
// by hand. That shows only at the end of the file, so until then such lines are kept apart.
#include "boggle/dict/list.h"

#include "base/escape.h"
#include "base/word_set.h"
#include "boggle/dict/json.h"
#include "input/fast_path.h"

enum {
    RARE_LINES = 10, // shared lines are skipped if they are fewer than one line in so many
    FEW_REPEATS = 10,
    FEW_SKIPPED = 10,
};

// A shared line is one with several entries.
struct list {
    struct reader *reader;
    struct reading reading; // of the entries that have a line to themselves, and of any JSON
    bool has_json;

    struct reading shared; // of the shared lines
    size_t shared_lines;
    struct entry first_shared[2]; // how the first of those lines starts
    bool has_read_shared_lines;   // whether they have joined `reading`, which calls for a note
};

// Returns false at the end of the line, and on an error.
static bool read_entry_on_line(struct reader *reader, struct entry *entry)
{
    reader->stops = ",;";
    while (skip_to_entry_on_line(reader) && read_entry(reader, entry))
        if (has_letter(entry))
            return true;
    return false;
}

static void read_line(struct list *list)
{
    struct reader *reader = list->reader;
    struct entry first, next;
    if (!read_entry_on_line(reader, &first))
        return;
    if (!read_entry_on_line(reader, &next)) {
        add_entry(reader, &list->reading, &first);
        return;
    }
    if (list->shared_lines == 0) {
        list->first_shared[0] = first;
        list->first_shared[1] = next;
    }
    list->shared_lines++;
    add_entry(reader, &list->shared, &first);
    while (add_entry(reader, &list->shared, &next) && read_entry_on_line(reader, &next))
        continue;
}

static void skip_comment(struct reader *reader)
{
    while (!is_line_end(reader_peek_byte(reader)))
        reader->at++;
}

// JSON may start on any line, so that a title or a comment before it does no harm.
static void read_only_json(struct list *list)
{
    if (list->has_json)
        reader_fail(list->reader, reader_position(list->reader),
                    "expected one list of words, found a second JSON value; " SEE_MANUAL);
    else
        read_json(list->reader, &list->reading);
    list->has_json = true;
}

static void read_lines(struct list *list)
{
    const struct plain_words plain_lines = {
        .shortest = SHORTEST_WORD, .count = LIST_LIMIT, .keep_case = true, .must_end_line = true};
    struct reader *reader = list->reader;
    while (!failed(reader->error) && skip_to_entry(reader)) {
        if (reader_peek_byte(reader) == '#')
            skip_comment(reader);
        else if (starts_json(reader))
            read_only_json(list);
        else
            read_line(list);
        // Most lists are one word a line, which the fast path takes.
        read_plain_words(reader, plain_lines, &list->reading.words);
    }
}

// A name such as Bill is no repeat of bill, since a list may well have both.
static size_t count_repeats(const struct words *words)
{
    struct word_set seen = {0};
    for (size_t i = 0; i < words->count; i++)
        word_set_add(&seen, words, i);
    size_t repeats = words->count - seen.count;
    word_set_free(&seen);
    return repeats;
}

// Definitions, a table and prose use some words again and again, and a list does not.
static bool check_repeats(const struct list *list, size_t lines)
{
    const struct reading *reading = &list->reading;
    size_t repeats = count_repeats(&reading->words) + count_repeats(&reading->short_words);
    if (repeats <= FEW_REPEATS)
        return true;
    char shown[2][SHOWN_TOKEN];
    for (size_t i = 0; i < 2; i++)
        escape(shown[i], SHOWN_TOKEN, list->first_shared[i].text, list->first_shared[i].length);
    return reader_fail(list->reader, list->first_shared[0].at,
                       "expected a list of words, found %zu repeats, and several words on %zu of "
                       "%zu lines, as \"%s\" and \"%s\" here; " SEE_MANUAL,
                       repeats, list->shared_lines, lines, shown[0], shown[1]);
}

// Skips the shared lines, reads them, or refuses the list.
static bool settle_shared_lines(struct list *list)
{
    struct reading *reading = &list->reading;
    if (list->shared_lines == 0)
        return true;
    size_t lines = count_entries(reading) + list->shared_lines;
    if (list->shared_lines * RARE_LINES < lines) {
        size_t entries = count_entries(&list->shared);
        skip_entries(reading, SKIP_SHARED_LINE, entries, &list->first_shared[0]);
        return true;
    }
    if (!merge_reading(list->reader, reading, &list->shared))
        return false;
    if (lines == 1)
        return true;
    list->has_read_shared_lines = true;
    return check_repeats(list, lines);
}

// Refuses a list that is mostly skipped, or has no word that can score. Otherwise prints the notes.
static bool accept_list(const struct list *list)
{
    struct reader *reader = list->reader;
    const struct reading *reading = &list->reading;
    size_t skipped = count_skipped(reading);
    char description[256];
    struct position example_at = describe_skipped(reading, description, sizeof description);
    if (skipped > FEW_SKIPPED && skipped > count_taken(reading))
        return reader_fail(reader, example_at, "expected a list of words, but %s", description);
    if (reading->words.count == 0) {
        reader_expected(reader, reader_peek(reader),
                        "at least one word of %d letters or more, all from A to Z", SHORTEST_WORD);
        add_advice(reader->error, "%s", skipped ? description : SEE_MANUAL);
        return false;
    }
    if (skipped)
        show_note(reader->source.name, example_at, description);
    if (list->has_read_shared_lines)
        show_note(reader->source.name, list->first_shared[0].at,
                  "this line has several words, and all of them can score; " SEE_MANUAL);
    return true;
}

bool read_dict_list(struct reader *reader, struct words *words)
{
    struct list list = {.reader = reader};
    read_lines(&list);
    bool is_read = !failed(reader->error) && settle_shared_lines(&list) && accept_list(&list);
    *words = list.reading.words;
    if (is_read)
        copy_capitals(words->letters, words->letters, words->starts[words->count]);
    words_free(&list.reading.short_words);
    reading_free(&list.shared);
    return is_read;
}
