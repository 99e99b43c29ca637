// Makes untrusted bytes safe to show on a terminal.
#include "base/text.h"

#include <stdio.h>

// Accented Latin, Greek and Cyrillic letters are clearer as they are, and one column wide.
static bool starts_with_wide_letter(const unsigned char *bytes, size_t length)
{
    if (length < 2 || (bytes[1] & 0xc0) != 0x80)
        return false;
    return (bytes[0] >= 0xc3 && bytes[0] <= 0xc9) || (bytes[0] >= 0xce && bytes[0] <= 0xd1);
}

// Spells one character in `piece`, and returns how many bytes it took.
static size_t spell(char piece[static 5], const unsigned char *bytes, size_t length)
{
    if (starts_with_wide_letter(bytes, length)) {
        snprintf(piece, 5, "%c%c", bytes[0], bytes[1]);
        return 2;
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
