// Makes untrusted bytes safe to show on a terminal.
#include "base/text.h"

#include <stdio.h>

// Control codes, spaces, and the marks that reorder or join text.
static bool is_invisible(uint32_t code)
{
    return code <= 0xa0 || code == 0xad || code == 0x61c || code == 0x1680 || code == 0x180e ||
           (code >= 0x2000 && code <= 0x200f) || (code >= 0x2028 && code <= 0x202f) ||
           (code >= 0x205f && code <= 0x206f) || code == 0x3000 || code == 0xfeff;
}

// The length of the UTF-8 character that comes first, if it is whole, visible and not ASCII; or 0.
static size_t visible_length(const unsigned char *bytes, size_t length)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t count = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || count > length)
        return 0;
    uint32_t code = bytes[0] & 0x7fU >> count;
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    return code >= least[count] && !is_invisible(code) ? count : 0;
}

// Spells one character in `piece`, and returns how many bytes it took.
static size_t spell(char piece[static 5], const unsigned char *bytes, size_t length)
{
    size_t visible = visible_length(bytes, length);
    if (visible) {
        memcpy(piece, bytes, visible);
        piece[visible] = '\0';
        return visible;
    }
    if (*bytes >= '\t' && *bytes <= '\r')
        snprintf(piece, 5, "\\%c", "tnvfr"[*bytes - '\t']);
    else if (*bytes < ' ' || *bytes > '~')
        snprintf(piece, 5, "\\x%02x", *bytes);
    else
        snprintf(piece, 5, "%c", *bytes);
    return 1;
}

void escape(char *shown, size_t size, const char *bytes, size_t length)
{
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        char piece[5];
        at += spell(piece, (const unsigned char *)bytes + at, length - at);
        if (used + strlen(piece) + sizeof "..." > size) {
            memcpy(shown + used, "...", sizeof "...");
            return;
        }
        used += (size_t)snprintf(shown + used, size - used, "%s", piece);
    }
    shown[used] = '\0';
}

void put_escaped(struct text *out, const char *string)
{
    size_t length = strlen(string), size = strlen("\\xff") * length + sizeof "...";
    char *room = text_reserve(out, size);
    escape(room, size, string, length);
    out->length += strlen(room);
}
