// Reads bytes from a file or from memory, and decodes them if they start with a byte order mark.
#include "input/source.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/minmax.h"
#include "base/output.h"

bool is_standard_input(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool source_open(struct source *source, const char *path, struct error *error)
{
    *source = (struct source){.name = "<stdin>", .error = error, .descriptor = STDIN_FILENO};
    if (!is_standard_input(path)) {
        source->name = path;
        source->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    }
    struct stat status;
    if (source->descriptor < 0 || fstat(source->descriptor, &status) != 0)
        return fail(error, "cannot read %s: %s", source->name, strerror(errno));
    source->is_file = S_ISREG(status.st_mode);
    source->is_typed = !source->is_file && isatty(source->descriptor);
    return true;
}

void source_from_memory(struct source *source, const char *bytes, size_t length,
                        struct error *error)
{
    *source = (struct source){.name = "<memory>", .error = error, .descriptor = -1};
    source->memory = bytes;
    source->memory_left = length;
}

void source_close(struct source *source)
{
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    if (source->encoding == ENCODING_UTF16)
        iconv_close(source->from_utf16);
}

static size_t read_memory(struct source *source, void *to, size_t room)
{
    size_t length = smaller(room, source->memory_left);
    if (length) {
        memcpy(to, source->memory, length);
        source->memory += length;
        source->memory_left -= length;
    }
    return length;
}

static size_t read_descriptor(const struct source *source, void *to, size_t room)
{
    if (!source->is_file) // whoever is writing the input may be waiting for the answers so far
        flush_output();
    for (;;) {
        ssize_t length = read(source->descriptor, to, room);
        if (length >= 0)
            return (size_t)length;
        if (!should_retry(source->descriptor, POLLIN)) {
            fail(source->error, "cannot read %s: %s", source->name, strerror(errno));
            return 0;
        }
    }
}

// The end of the input is remembered, because a terminal reports it only once.
static size_t read_raw(struct source *source, void *to, size_t room)
{
    if (source->ended)
        return 0;
    size_t length =
        source->descriptor < 0 ? read_memory(source, to, room) : read_descriptor(source, to, room);
    if (source->copy)
        text_add(source->copy, to, length);
    source->ended = length == 0;
    return length;
}

static size_t buffered(const struct source *source)
{
    return source->raw_end - source->raw_at;
}

// Reads until `wanted` undecoded bytes are buffered, if the input has that many.
static bool buffer(struct source *source, size_t wanted)
{
    while (buffered(source) < wanted && !source->ended) {
        size_t kept = buffered(source);
        memmove(source->raw, source->raw + source->raw_at, kept);
        source->raw_at = 0;
        source->raw_end = kept + read_raw(source, source->raw + kept, sizeof source->raw - kept);
    }
    return buffered(source) >= wanted;
}

// Skips the byte order mark, if the input starts with it. This waits for a further byte only while
// the mark still matches, so typed input is never held up.
static bool skip_mark(struct source *source, const char *mark)
{
    for (size_t i = 0; mark[i]; i++)
        if (!buffer(source, i + 1) || source->raw[source->raw_at + i] != mark[i])
            return false;
    source->raw_at += strlen(mark);
    return true;
}

static enum encoding read_encoding(struct source *source)
{
    bool is_little_endian = skip_mark(source, "\xff\xfe");
    bool is_utf16 = is_little_endian || skip_mark(source, "\xfe\xff");
    if (!is_utf16)
        return skip_mark(source, "\xef\xbb\xbf") ? ENCODING_UTF8 : ENCODING_AS_IS;
    source->from_utf16 = iconv_open("UTF-8", is_little_endian ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)source->from_utf16 != -1)
        return ENCODING_UTF16;
    fail(source->error, "cannot read %s as UTF-16: %s", source->name, strerror(errno));
    return ENCODING_AS_IS;
}

// A broken character becomes U+FFFD, which the reader then refuses at its position.
static size_t read_utf16(struct source *source, char *to, size_t room)
{
    static const char replacement[3] = {'\xef', '\xbf', '\xbd'};
    assert(room >= 4); // for the longest character
    for (size_t wanted = 1; buffer(source, wanted); wanted++) {
        char *in = source->raw + source->raw_at;
        char *out = to;
        size_t in_left = buffered(source);
        iconv(source->from_utf16, &in, &in_left, &out, &room);
        source->raw_at = source->raw_end - in_left;
        if (out > to)
            return (size_t)(out - to);
        if (errno != EINVAL) // which would mean that the rest of the character is yet to come
            break;
    }
    if (!buffered(source))
        return 0;
    source->raw_at += smaller(buffered(source), 2);
    memcpy(to, replacement, sizeof replacement);
    return sizeof replacement;
}

size_t source_read(struct source *source, char *to, size_t room)
{
    if (source->encoding == ENCODING_UNSEEN)
        source->encoding = read_encoding(source);
    if (source->encoding == ENCODING_UTF16)
        return read_utf16(source, to, room);
    size_t length = smaller(room, buffered(source));
    if (!length)
        return read_raw(source, to, room);
    memcpy(to, source->raw + source->raw_at, length);
    source->raw_at += length;
    return length;
}
