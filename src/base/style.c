// Wraps text in a terminal's colour codes.
#include "base/style.h"

#include "base/terminal.h"

void put_styled(struct text *out, enum style style, const char *string)
{
    // The codes are bold green, bold red, and faint. Code 0 ends a style.
    static const char *const codes[] = {
        [STYLE_GOOD] = "1;32", [STYLE_BAD] = "1;31", [STYLE_FAINT] = "2"};
    if (terminal.has_colour)
        text_print(out, "\033[%sm%s\033[0m", codes[style], string);
    else
        text_put(out, string);
}
