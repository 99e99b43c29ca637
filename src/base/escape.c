// Keeps printable UTF-8 as it is, and spells any other byte as C would, such as \t or \x1b.
#include "base/escape.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// Whether the character is a control code, a space, or a mark that reorders or joins text.
static bool is_invisible(uint32_t code)
{
    return code <= 0xa0 || code == 0xad || code == 0x61c || code == 0x1680 || code == 0x180e ||
           (code >= 0x2000 && code <= 0x200f) || (code >= 0x2028 && code <= 0x202f) ||
           (code >= 0x205f && code <= 0x206f) || code == 0x3000 || code == 0xfeff;
}

size_t printable_length(const char *start, size_t length)
{
    // The lowest code that needs each number of bytes.
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)start;
    if (bytes[0] >= ' ' && bytes[0] <= '~')
        return 1;
    // In UTF-8 the first byte says how many there are, and each later byte adds six bits of the
    // code.
    size_t count = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || count > length)
        return 0;
    uint32_t code = bytes[0] & 0x7fU >> count;
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    // The surrogates, from 0xd800 to 0xdfff, belong to UTF-16 alone.
    bool is_unicode = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return code >= least[count] && is_unicode && !is_invisible(code) ? count : 0;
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
