// Finds the word list in JSON. The list may be the keys of an object, or the strings of an array:
//
//     {"tan": 1, "sin": 1}        {"count": 2, "words": ["tan", "sin"]}
//
// Which of them it is shows only at the end, so one pass gathers both. Commas are taken as
// spaces, since a list that was edited by hand often has one too many.
#include "boggle/dict/json.h"

#include "base/ascii.h"
#include "base/minmax.h"
#include "boggle/dict/entry.h"

enum {
    FEW_KEYS = 10,     // an object with more keys than this is no mere wrapper for an array
    DEPTH_LIMIT = 100, // brackets around a value; each takes room on the stack
};

// Where a value stands.
enum place {
    OUTER_KEY,     // a key of the outermost object
    ARRAY_ELEMENT, // directly in an array
    ELSEWHERE,
};

// One way to read the JSON: the words that it gives, and the entries that it skips.
struct reading {
    struct words words;
    struct list_warnings warnings;
};

struct json {
    struct reader *reader;
    struct reading by_keys, by_array;
    size_t depth, open_arrays; // how many brackets are open, and how many of them are [
    size_t keys;               // of the outermost object
    size_t arrays, longest_array;
};

bool starts_json(struct reader *reader)
{
    size_t brackets = 0;
    for (size_t at = 0; at < READER_LOOKAHEAD; at++) {
        int byte = reader_byte_at(reader, at);
        if (byte == '[' || byte == '{')
            brackets++;
        else if (!is_white(byte))
            return brackets > 0 && byte == '"';
    }
    return false;
}

// `is_in_list` is whether the entry stands where this reading has its words. A string that stands
// anywhere else may be a lost word, and so counts as skipped.
static bool add_to_reading(struct json *json, struct reading *reading, struct entry entry,
                           bool is_in_list)
{
    if (is_in_list && entry.is_quoted)
        return add_entry(json->reader, entry.text, &reading->words, &reading->warnings);
    bool may_be_lost_word = is_in_list || entry.is_quoted;
    if (entry.text.length && may_be_lost_word)
        count_skipped(&reading->warnings, entry.text, SKIP_JSON_VALUE);
    return true;
}

// Reads a string, or a literal such as 1 or null.
static bool read_scalar(struct json *json, enum place place)
{
    struct entry entry;
    if (!read_entry(json->reader, QUOTING_JSON, &entry))
        return false;
    if (!entry.is_quoted && !entry.text.length)
        return reader_expected(json->reader, entry.text,
                               "the JSON's next value or closing bracket");
    if (!add_to_reading(json, &json->by_keys, entry, place == OUTER_KEY))
        return false;
    bool is_in_only_array = json->arrays == 1 && json->open_arrays == 1;
    if (!is_in_only_array)
        return true;
    return add_to_reading(json, &json->by_array, entry, place == ARRAY_ELEMENT);
}

static bool read_value(struct json *json, enum place place);

// Skips to the next member of an array or an object, or takes its closing bracket and returns true.
static bool take_closing(struct reader *reader, char bracket)
{
    skip_separators(reader);
    return reader_take(reader, bracket);
}

// read_array and read_object each start after the opening bracket.
static bool read_array(struct json *json)
{
    size_t elements = 0;
    json->arrays++;
    json->open_arrays++;
    while (!take_closing(json->reader, ']')) {
        if (!read_value(json, ARRAY_ELEMENT))
            return false;
        elements++;
    }
    json->open_arrays--;
    json->longest_array = larger(json->longest_array, elements);
    return true;
}

static bool read_object(struct json *json)
{
    struct reader *reader = json->reader;
    bool is_outermost = json->depth == 1;
    while (!take_closing(reader, '}')) {
        if (!read_scalar(json, is_outermost ? OUTER_KEY : ELSEWHERE))
            return false;
        if (is_outermost)
            json->keys++;
        reader_skip_white(reader);
        bool has_value = reader_take(reader, ':'); // a set, as Python prints one, has keys alone
        if (has_value && !read_value(json, ELSEWHERE))
            return false;
    }
    return true;
}

static bool read_value(struct json *json, enum place place)
{
    struct reader *reader = json->reader;
    reader_skip_white(reader);
    int byte = reader_peek_byte(reader);
    if (byte != '[' && byte != '{')
        return read_scalar(json, place);
    if (json->depth == DEPTH_LIMIT)
        return reader_expected(reader, reader_peek(reader), "JSON of up to %d levels", DEPTH_LIMIT);
    reader_take(reader, (char)byte);
    json->depth++;
    bool is_read = byte == '[' ? read_array(json) : read_object(json);
    json->depth--;
    return is_read;
}

// Applies the manual's rules, in their order. Returns NULL if the JSON is ambiguous.
static const struct reading *choose_reading(const struct json *json)
{
    bool keys_outnumber_each_array = json->keys > json->longest_array;
    if (keys_outnumber_each_array && json->keys > FEW_KEYS)
        return &json->by_keys;
    if (json->arrays == 1)
        return &json->by_array;
    return keys_outnumber_each_array ? &json->by_keys : NULL;
}

static bool add_words(struct reader *reader, struct position at, const struct words *more,
                      struct words *words)
{
    if (words->count + more->count > LIST_LIMIT)
        return reader_fail(reader, at, "expected at most %d words, found more", LIST_LIMIT);
    for (size_t i = 0; i < more->count; i++)
        words_add(words, word_at(more, i), word_length(more, i));
    return true;
}

bool read_json(struct reader *reader, struct words *words, struct list_warnings *warnings)
{
    struct position start = reader_position(reader);
    struct json json = {
        .reader = reader, .by_keys.warnings = *warnings, .by_array.warnings = *warnings};
    reader->stops = ",;:[]{}";
    if (read_value(&json, ELSEWHERE)) {
        const struct reading *chosen = choose_reading(&json);
        if (!chosen)
            reader_fail(
                reader, start,
                "expected one list of words, found JSON with %zu arrays; to take all its strings, or its keys, " SEE_MANUAL,
                json.arrays);
        else if (add_words(reader, start, &chosen->words, words))
            *warnings = chosen->warnings;
    }
    words_free(&json.by_keys.words);
    words_free(&json.by_array.words);
    return !failed(reader->error);
}
