// Reads the word list of --dict: entries between white space, commas or semicolons, perhaps in
// double quotes, or the strings of a JSON array, or the keys of a JSON object, or the strings of
// the one long array in such an object, as in {"words": ["tan", "sin"]}.
#include "base/memory.h"
#include "boggle/formats/dict.h"

static const struct field usable_word = {.name = "a word"};

struct list {
    struct reader *reader;
    struct words *words;
    struct list_warnings *warnings;

    size_t depth;     // how many of JSON's brackets are open
    bool after_colon; // whether a value of the outer object comes next

    // The entries of the outer object's arrays, which are kept in case they are the real list.
    struct words array_words;
    struct list_warnings array_warnings;
    bool is_in_array;
    size_t keys, arrays, array_commas;

    uint64_t first_line, line; // the lines of the first entry and of the latest
    size_t entries_on_line;    // how many entries that line has, numbers aside
    bool has_word_on_line;
};

// JSON starts on a line of its own, with opening brackets and then a string.
static bool starts_json(const struct list *list)
{
    int byte = reader_peek_byte(list->reader);
    if (list->reader->line == list->line || byte == '"')
        return false;
    for (size_t at = 1; (byte == '[' || byte == '{' || is_white(byte)) && at < READER_LOOKAHEAD;
         at++)
        byte = reader_byte_at(list->reader, at);
    return byte == '"';
}

// Skips to the next entry. In JSON it also follows the brackets, colons and commas that it passes.
static void skip_separators(struct list *list)
{
    for (;;) {
        reader_skip_white(list->reader);
        list->reader->stops = list->depth || starts_json(list) ? ",;:[]{}" : ",;";
        int byte = reader_peek_byte(list->reader);
        if (byte <= 0 || !strchr(list->reader->stops, byte))
            return;
        reader_take(list->reader, (char)byte);
        if (list->depth == 1) {
            list->keys += byte == ':';
            list->is_in_array = list->after_colon && byte == '[';
            list->arrays += list->is_in_array;
        }
        list->array_commas += list->is_in_array && list->depth == 2 && byte == ',';
        list->depth += byte == '[' || byte == '{';
        list->depth -= list->depth > 0 && (byte == ']' || byte == '}');
        if (list->depth <= 1)
            list->after_colon = byte == ':';
    }
}

// The length of the quoted entry that comes next, with its quotes, or 0 if the next entry is not
// quoted. A quote inside an entry is doubled in CSV, and follows a backslash in JSON.
static size_t quoted_length(struct list *list)
{
    struct reader *reader = list->reader;
    if (reader_peek_byte(reader) != '"')
        return 0;
    for (size_t at = 1; at + 1 < READER_LOOKAHEAD; at++) {
        int byte = reader_byte_at(reader, at);
        if (byte == '\n' || byte == '\r' || byte <= 0)
            break;
        if (list->depth ? byte == '\\' : byte == '"' && reader_byte_at(reader, at + 1) == '"')
            at++;
        else if (byte == '"')
            return reader_token_ends_at(reader, at + 1) ? at + 1 : 0;
    }
    return 0;
}

static void note_line(struct list *list, uint64_t line)
{
    if (line != list->line) {
        list->entries_on_line = 0;
        list->has_word_on_line = false;
    }
    list->first_line = list->first_line ? list->first_line : line;
    list->line = line;
}

// Notes the first line that has a word and another entry, as a definition or a comment does.
static void watch_for_several_words(struct list *list, struct token entry)
{
    note_line(list, entry.at.line);
    list->entries_on_line += !list->depth && !is_digit(entry.bytes[0]);
    list->has_word_on_line |= is_word(entry) && entry.length >= SHORTEST_WORD;
    if (list->entries_on_line > 1 && list->has_word_on_line &&
        !list->warnings->several_words_at.line)
        list->warnings->several_words_at = entry.at;
}

// Adds an entry to the words, or else counts it as skipped. `depth` is how many of JSON's brackets
// are around it, so that only depth 1 has the words of a JSON list.
static bool add_entry(struct reader *reader, struct token entry, bool is_quoted, size_t depth,
                      struct words *words, struct list_warnings *warnings)
{
    bool is_json_literal = depth > 0 && !is_quoted; // such as 1, true or null
    if (!entry.length || (depth > 1 && is_json_literal))
        return true;
    warnings->entries++;
    if (depth > 1 || is_json_literal || !is_word(entry))
        count_skipped(warnings, entry, depth > 1 || is_json_literal);
    else if (entry.length >= SHORTEST_WORD && words->count == LIST_LIMIT)
        return reader_expected(reader, entry, "at most %d words", LIST_LIMIT);
    else if (entry.length >= SHORTEST_WORD)
        return accept_word(reader, &usable_word, entry, words);
    return true;
}

// An object's value counts as one bracket deeper than its keys.
static bool take_entry(struct list *list, struct token entry, bool is_quoted)
{
    if (entry.length)
        watch_for_several_words(list, entry);
    return add_entry(list->reader, entry, is_quoted, list->depth + list->after_colon, list->words,
                     list->warnings) &&
           (!list->is_in_array || add_entry(list->reader, entry, is_quoted, list->depth - 1,
                                            &list->array_words, &list->array_warnings));
}

// Reads one entry, without its quotes or the spaces just inside them.
static bool read_entry(struct list *list)
{
    struct reader *reader = list->reader;
    size_t length = quoted_length(list);
    if (length) {
        const char *end = reader->at + length - 1;
        for (reader->at++; *reader->at == ' ';)
            reader->at++;
        struct token inside = {reader->at, (size_t)(end - reader->at), reader_position(reader)};
        while (inside.length > 0 && inside.bytes[inside.length - 1] == ' ')
            inside.length--;
        bool is_taken = take_entry(list, inside, true);
        reader->at = end + 1;
        return is_taken;
    }
    struct token entry = reader_peek(reader);
    // A text file has no zero byte and no entry this long. Skipping them would let a binary file
    // pass for a list.
    if (entry.length > WORD_LIMIT || memchr(entry.bytes, '\0', entry.length))
        return reader_expected(reader, entry, "a word of up to %d letters", WORD_LIMIT);
    if (list->depth > 0 && entry.bytes[0] == '"')
        return reader_expected(reader, entry, "a JSON string that ends on its line");
    bool is_taken = take_entry(list, entry, false);
    reader->at = entry.bytes + entry.length;
    return is_taken;
}

// Most lists are one word a line, which the fast path takes.
static void read_plain_lines(struct list *list)
{
    size_t before = list->words->count;
    read_plain_words(list->reader, SHORTEST_WORD, false, LIST_LIMIT, list->words);
    list->warnings->entries += list->words->count - before;
    if (list->words->count > before)
        note_line(list, list->reader->line);
}

bool read_dict_list(struct reader *reader, struct words *words, struct list_warnings *warnings)
{
    struct list list = {.reader = reader, .words = words, .warnings = warnings};
    for (skip_separators(&list); reader_peek_byte(reader) != END_OF_INPUT && read_entry(&list);
         skip_separators(&list))
        if (!list.depth)
            read_plain_lines(&list);
    if (list.line == list.first_line)
        warnings->several_words_at.line = 0;
    // Plain words beside the object count as its keys do, so that none is lost to a short array.
    if (list.arrays == 1 && list.array_commas + 1 > larger(list.keys, words->count)) {
        words_free(words);
        *words = list.array_words;
        *warnings = list.array_warnings;
    } else {
        words_free(&list.array_words);
    }
    if (failed(reader->error))
        *warnings = (struct list_warnings){0}; // warnings would only distract from the error
    else if (list.depth > 0)
        reader_expected(reader, reader_peek(reader), "the JSON's closing bracket");
    else if (!words->count)
        reader_expected(reader, reader_peek(reader),
                        "at least one word of %d letters or more, all from A to Z", SHORTEST_WORD);
    return !failed(reader->error);
}
