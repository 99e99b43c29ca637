// Text that stands out, or fades, at a terminal with colour.
#ifndef BASE_STYLE_H
#define BASE_STYLE_H

#include "base/text.h"

enum style { STYLE_GOOD, STYLE_BAD, STYLE_FAINT };

// Adds `string`, in that style if the terminal has colour.
void put_styled(struct text *out, enum style style, const char *string);

#endif
