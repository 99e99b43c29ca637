#include "input/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

bool is_standard_input(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool source_open(struct source *source, const char *path, struct error *error)
{
    *source = (struct source){.name = "<stdin>", .error = error, .descriptor = STDIN_FILENO};
    if (is_standard_input(path))
        return true;
    source->name = path;
    source->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return source->descriptor >= 0 || fail(error, "cannot read %s: %s", path, strerror(errno));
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

static size_t read_file(const struct source *source, void *to, size_t room)
{
    for (;;) {
        ssize_t length = read(source->descriptor, to, room);
        if (length >= 0)
            return (size_t)length;
        if (errno != EINTR) {
            fail(source->error, "cannot read %s: %s", source->name, strerror(errno));
            return 0;
        }
    }
}

// The end is remembered, because a terminal reports it only once.
static size_t read_raw(struct source *source, void *to, size_t room)
{
    if (source->ended)
        return 0;
    size_t length =
        source->descriptor < 0 ? read_memory(source, to, room) : read_file(source, to, room);
    source->ended = length == 0;
    return length;
}

static size_t held(const struct source *source)
{
    return source->raw_end - source->raw_at;
}

// Reads until `wanted` undecoded bytes are held, if the input has that many.
static bool hold(struct source *source, size_t wanted)
{
    while (held(source) < wanted && !source->ended) {
        size_t kept = held(source);
        memmove(source->raw, source->raw + source->raw_at, kept);
        source->raw_at = 0;
        source->raw_end = kept + read_raw(source, source->raw + kept, sizeof source->raw - kept);
    }
    return held(source) >= wanted;
}

// Waits for a further byte only while the mark still matches, so typed input is never held up.
static bool skip_mark(struct source *source, const char *mark)
{
    for (size_t i = 0; mark[i]; i++)
        if (!hold(source, i + 1) || source->raw[source->raw_at + i] != (unsigned char)mark[i])
            return false;
    source->raw_at += strlen(mark);
    return true;
}

static enum encoding read_encoding(struct source *source)
{
    if (skip_mark(source, "\xff\xfe"))
        return ENCODING_UTF16_LITTLE;
    if (skip_mark(source, "\xfe\xff"))
        return ENCODING_UTF16_BIG;
    skip_mark(source, "\xef\xbb\xbf");
    return ENCODING_AS_IS;
}

static uint32_t peek_unit(const struct source *source)
{
    const unsigned char *pair = source->raw + source->raw_at;
    bool big = source->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)pair[!big] << 8 | pair[big];
}

// Broken UTF-16 becomes U+FFFD, which the reader then refuses at its position.
static uint32_t take_utf16(struct source *source)
{
    if (!hold(source, 2)) {
        source->raw_at = source->raw_end;
        return REPLACEMENT_CHARACTER;
    }
    uint32_t high = peek_unit(source);
    source->raw_at += 2;
    if ((high & 0xf800) != 0xd800)
        return high;
    if (high >= 0xdc00 || !hold(source, 2) || (peek_unit(source) & 0xfc00) != 0xdc00)
        return REPLACEMENT_CHARACTER;
    uint32_t low = peek_unit(source);
    source->raw_at += 2;
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

static size_t put_utf8(char *to, uint32_t character)
{
    static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    size_t last = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = last; i > 0; i--, character >>= 6)
        to[i] = (char)(0x80 | (character & 0x3f));
    to[0] = (char)(lead[last] | character);
    return last + 1;
}

static size_t read_utf16(struct source *source, char *to, size_t room)
{
    size_t length = 0;
    if (hold(source, 1)) {
        do {
            length += put_utf8(to + length, take_utf16(source));
        } while (held(source) >= 2 && room - length >= SOURCE_LEAST_ROOM);
    }
    return length;
}

size_t source_read(struct source *source, char *to, size_t room)
{
    if (source->encoding == ENCODING_UNSEEN)
        source->encoding = read_encoding(source);
    if (source->encoding != ENCODING_AS_IS)
        return read_utf16(source, to, room);
    size_t length = smaller(room, held(source));
    if (!length)
        return read_raw(source, to, room);
    memcpy(to, source->raw + source->raw_at, length);
    source->raw_at += length;
    return length;
}
