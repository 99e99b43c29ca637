// The bytes of a file, or of text in memory, as UTF-8 without a byte order mark.
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <iconv.h>
#include <stddef.h>

#include "base/text.h"

// UTF-8 and UTF-16 are known by their byte order marks. Bytes with no mark are taken as they are.
enum encoding { ENCODING_UNSEEN, ENCODING_AS_IS, ENCODING_UTF8, ENCODING_UTF16 };

struct source {
    const char *name;
    struct error *error;
    int descriptor; // -1 for text in memory
    const char *memory;
    size_t memory_left;
    struct text *copy; // if set, every byte is also added to this text, before decoding
    bool is_file;      // false for a pipe or a terminal
    bool is_typed;     // whether the source is a terminal
    bool ended;
    enum encoding encoding; // ENCODING_UNSEEN until the first read
    iconv_t from_utf16;
    char raw[4096];
    size_t raw_at, raw_end; // the bytes read and not yet decoded
};

// A path of NULL or "-" is standard input.
bool is_standard_input(const char *path);

// Call source_close even if this fails.
bool source_open(struct source *source, const char *path, struct error *error);
void source_from_memory(struct source *source, const char *bytes, size_t length,
                        struct error *error);

// Returns up to `room` bytes, as soon as there are any; 0 at the end, or on a failure.
size_t source_read(struct source *source, char *to, size_t room);

void source_close(struct source *source);

#endif
