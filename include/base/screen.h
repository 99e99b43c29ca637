// Fits text into a screen of 24 lines by 80 columns, with colour if it is wanted.
#ifndef BASE_SCREEN_H
#define BASE_SCREEN_H

#include "base/text.h"

enum { SCREEN_LINES = 24, SCREEN_COLUMNS = 80 };

enum style { STYLE_PLAIN, STYLE_GOOD, STYLE_BAD, STYLE_FAINT };

// The escape sequence that switches to a style, or "" without colour.
const char *style_code(bool colour, enum style style);

// Adds `string` in a style.
void put_styled(struct text *out, bool colour, enum style style, const char *string);

size_t count_lines(const struct text *text);

// Sets two texts side by side, in at most `lines` lines. Either may be empty.
void put_columns(struct text *out, const struct text *left, const struct text *right, size_t lines);

#endif
