// Finds the word list in JSON. The list may be the keys of an object, or the strings of an array:
//
//     {"tan": 1, "sin": 1}        {"count": 2, "words": ["tan", "sin"]}
//
// Which of them it is shows only at the end, so one pass gathers both. Commas are taken as
// spaces, since a list that was edited by hand often has one too many.
#include "boggle/dict/json.h"

#include "base/ascii.h"
#include "base/minmax.h"

enum {
    FEW_KEYS = 10,     // an object with more keys than this is no mere wrapper for an array
    DEPTH_LIMIT = 100, // brackets around a value; each takes room on the stack
};

// Where a value stands.
enum json_place {
    OUTER_KEY,     // a key of the outermost object
    ARRAY_ELEMENT, // directly in an array
    ELSEWHERE,
};

struct json {
    struct reader *reader;
    struct reading by_keys, by_array;
    size_t depth; // how many brackets are open
    size_t keys;  // of the outermost object
    size_t arrays, longest_array;
};

bool starts_json(struct reader *reader)
{
    size_t depth = 0;
    int previous = 0; // the last byte that was not white space
    for (size_t at = 0; at < READER_LOOKAHEAD; at++) {
        int byte = reader_byte_at(reader, at);
        if (byte == '"')
            return previous == '[' || previous == '{' || previous == ',';
        if (byte == '[' || byte == '{')
            depth++;
        else if (depth > 0 && (byte == ']' || byte == '}'))
            depth--;
        if (depth == 0 || byte == END_OF_INPUT)
            return false;
        if (depth > DEPTH_LIMIT) // read_value will refuse it
            return true;
        if (!is_white(byte))
            previous = byte;
    }
    return false;
}

static bool is_literal(const struct entry *entry)
{
    return strcmp(entry->text, "null") == 0 || strcmp(entry->text, "true") == 0 ||
           strcmp(entry->text, "false") == 0;
}

// `is_in_list` is whether the entry stands where this reading has its words.
static bool add_to_reading(struct json *json, struct reading *reading, const struct entry *entry,
                           bool is_string, bool is_in_list)
{
    if (is_string && is_in_list)
        return add_entry(json->reader, reading, entry);
    if (is_string)
        skip_entries(reading, SKIP_OUTSIDE_LIST, 1, entry);
    else if (is_in_list && !is_literal(entry))
        skip_entries(reading, SKIP_UNQUOTED, 1, entry);
    return true;
}

// Reads a string, a number, or a literal such as null.
static bool read_scalar(struct json *json, enum json_place place)
{
    struct reader *reader = json->reader;
    struct entry entry;
    bool is_string = reader_peek_byte(reader) == '"';
    bool is_read = is_string ? read_json_string(reader, &entry) : read_entry(reader, &entry);
    if (!is_read)
        return false;
    if (!is_string && !entry.length)
        return reader_expected(reader, entry_token(&entry),
                               "the JSON's next value or closing bracket");
    if (!has_letter(&entry))
        return true;
    return add_to_reading(json, &json->by_keys, &entry, is_string, place == OUTER_KEY) &&
           add_to_reading(json, &json->by_array, &entry, is_string, place == ARRAY_ELEMENT);
}

static bool read_value(struct json *json, enum json_place place);

// Skips to the next member of an array or an object, or takes its closing bracket and returns true.
static bool take_closing(struct reader *reader, char bracket)
{
    skip_to_entry(reader);
    return reader_take(reader, bracket);
}

// read_array and read_object each start after the opening bracket.
static bool read_array(struct json *json)
{
    size_t elements = 0;
    json->arrays++;
    while (!take_closing(json->reader, ']')) {
        if (!read_value(json, ARRAY_ELEMENT))
            return false;
        elements++;
    }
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

static bool read_value(struct json *json, enum json_place place)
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

// The strings outside the list are labels or definitions, and no loss. But if they outnumber the
// entries inside it, they may be the real list, and so they stay counted as skipped.
static struct reading *excuse_labels(struct reading *reading)
{
    struct skipped *outside = &reading->skipped[SKIP_OUTSIDE_LIST];
    size_t inside = count_entries(reading) - outside->count;
    if (outside->count <= inside)
        outside->count = 0;
    return reading;
}

// Applies the manual's rules, in their order. Returns NULL if the JSON is ambiguous.
static const struct reading *choose_reading(struct json *json)
{
    bool keys_outnumber_each_array = json->keys > json->longest_array;
    if (keys_outnumber_each_array && json->keys > FEW_KEYS) {
        json->by_keys.skipped[SKIP_OUTSIDE_LIST].count = 0; // a dictionary's values are no loss
        return &json->by_keys;
    }
    if (json->arrays == 1)
        return excuse_labels(&json->by_array);
    return keys_outnumber_each_array ? excuse_labels(&json->by_keys) : NULL;
}

bool read_json(struct reader *reader, struct reading *reading)
{
    struct position start = reader_position(reader);
    struct json json = {.reader = reader};
    reader->stops = ",;:[]{}";
    if (read_value(&json, ELSEWHERE)) {
        const struct reading *chosen = choose_reading(&json);
        if (chosen)
            merge_reading(reader, reading, chosen);
        else
            reader_fail(reader, start,
                        "expected one list of words, found JSON with %zu arrays; " SEE_MANUAL,
                        json.arrays);
    }
    reading_free(&json.by_keys);
    reading_free(&json.by_array);
    return !failed(reader->error);
}
