// Keeps printable UTF-8 as it is, and spells any other byte as C would, such as \t or \x1b.
#include "base/escape.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/count_of.h"

// The control codes, the spaces, and the marks that reorder or join text.
static const struct {
    uint32_t first, last;
} invisible[] = {
    {0, 0xa0},        {0xad, 0xad},     {0x61c, 0x61c},   {0x1680, 0x1680}, {0x180e, 0x180e},
    {0x2000, 0x200f}, {0x2028, 0x202f}, {0x205f, 0x206f}, {0x3000, 0x3000}, {0xfeff, 0xfeff},
};

static bool is_invisible(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(invisible); i++)
        if (code >= invisible[i].first && code <= invisible[i].last)
            return true;
    return false;
}

// How many bytes a character of UTF-8 has if it starts with this byte. It is 0 for ASCII, and for a
// byte that starts no character.
static size_t utf8_length(unsigned char first)
{
    if (first < 0xc0 || first > 0xf4)
        return 0;
    if (first >= 0xf0)
        return 4;
    return first >= 0xe0 ? 3 : 2;
}

size_t printable_length(const char *start, size_t length)
{
    // The lowest code that needs each number of bytes.
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char *bytes = (const unsigned char *)start;
    if (bytes[0] >= ' ' && bytes[0] <= '~')
        return 1;
    size_t count = utf8_length(bytes[0]);
    if (count == 0 || count > length)
        return 0;
    // The first byte has the top bits of the code, and each later byte adds six more.
    uint32_t code = bytes[0] & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff; // which belongs to UTF-16 alone
    bool is_valid = code >= least[count] && code <= 0x10ffff && !is_surrogate;
    return is_valid && !is_invisible(code) ? count : 0;
}

void escape(char *shown, size_t size, const char *bytes, size_t length)
{
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        char piece[sizeof "\\xff"] = "";
        size_t printable = printable_length(bytes + at, length - at);
        if (printable)
            memcpy(piece, bytes + at, printable);
        else if (bytes[at] >= '\t' && bytes[at] <= '\r')
            snprintf(piece, sizeof piece, "\\%c", "tnvfr"[bytes[at] - '\t']);
        else
            snprintf(piece, sizeof piece, "\\x%02x", (unsigned char)bytes[at]);
        at += printable ? printable : 1;
        if (used + strlen(piece) + sizeof "..." > size) {
            memcpy(shown + used, "...", sizeof "...");
            return;
        }
        used += (size_t)snprintf(shown + used, size - used, "%s", piece);
    }
    shown[used] = '\0';
}
