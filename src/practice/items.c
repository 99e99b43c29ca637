// Splits an output into items, and matches it against the right answers whatever its white space.
#include "practice/items.h"

#include "base/ascii.h"

bool skip_white(struct slice *text)
{
    const char *start = text->at;
    while (text->at < text->end && is_white(*text->at))
        text->at++;
    return text->at > start;
}

size_t count_runs(struct slice text, bool (*is_in_run)(int byte))
{
    size_t runs = 0;
    for (const char *at = text.at; at < text.end; at++)
        runs += is_in_run(*at) && (at == text.at || !is_in_run(at[-1]));
    return runs;
}

static bool is_in_item(int byte)
{
    return !is_white(byte);
}

size_t count_items(struct slice text)
{
    return count_runs(text, is_in_item);
}

struct slice take_items(struct slice *text, size_t count)
{
    skip_white(text);
    const char *start = text->at;
    for (; count > 0; count--)
        for (skip_white(text); text->at < text->end && is_in_item(*text->at);)
            text->at++;
    return (struct slice){start, text->at};
}

// A gap is any run of white space. The loop takes one byte of each text at a time, with the gap
// before it, and `previous` is the byte that it took last.
bool take_match(struct slice expected, struct slice *output, enum spacing spacing)
{
    skip_white(output);
    skip_white(&expected);
    for (char previous = '\0';; previous = *expected.at++, output->at++) {
        bool expects_gap = skip_white(&expected);
        if (expected.at == expected.end)
            return true;
        const char *before_gap = output->at;
        bool has_gap = skip_white(output);
        bool gap_matters =
            spacing == SPACING_BETWEEN_ITEMS || (is_digit(previous) && is_digit(*expected.at));
        if (output->at == output->end || *output->at != *expected.at ||
            (gap_matters && has_gap != expects_gap)) {
            if (!expects_gap) // the item is too short, as 17 is for 174
                output->at = before_gap;
            return false;
        }
    }
}

bool matches(struct slice expected, struct slice output, enum spacing spacing)
{
    return take_match(expected, &output, spacing) && count_items(output) == 0;
}
