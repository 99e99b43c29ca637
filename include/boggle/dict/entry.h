// One entry of a word list, whether the list is plain text, CSV or JSON.
#ifndef BOGGLE_DICT_ENTRY_H
#define BOGGLE_DICT_ENTRY_H

#include "input/reader.h"

// An entry has its own copy of its text, so that the reader can go on to the rest of the line.
struct entry {
    char text[TOKEN_CUT + 1]; // without its quotes, or the spaces just inside them
    size_t length;            // cut at TOKEN_CUT
    struct position at;
};

static inline struct token entry_token(const struct entry *entry)
{
    return (struct token){.bytes = entry->text, .length = entry->length, .at = entry->at};
}

// Skips spaces, commas and semicolons, and returns whether the line goes on.
bool skip_to_entry_on_line(struct reader *reader);

// Skips line ends too, and returns whether the input goes on.
bool skip_to_entry(struct reader *reader);

// Reads the entry that starts at the next byte. It may be in double quotes, as in a CSV file.
bool read_entry(struct reader *reader, struct entry *entry);

// Reads the string of JSON that starts at the next byte. Its escapes are left as they are.
bool read_json_string(struct reader *reader, struct entry *entry);

// Whether the text has a letter, of any alphabet. A rank such as "12.", a count such as "1.5e-05"
// and a bullet such as "-" have none, and so are no entries of the list.
bool has_letter(const struct entry *entry);

#endif
