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
    bool was_in_run = false;
    for (const char *at = text.at; at < text.end; at++) {
        bool is_inside = is_in_run(*at);
        if (is_inside && !was_in_run)
            runs++;
        was_in_run = is_inside;
    }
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
    for (size_t i = 0; i < count; i++) {
        skip_white(text);
        while (text->at < text->end && is_in_item(*text->at))
            text->at++;
    }
    return (struct slice){.at = start, .end = text->at};
}

// A gap is any run of white space. The loop takes one byte of each text at a time, with the gap
// before it, and `previous` is the byte that it took last.
bool take_match(struct slice expected, struct slice *output, enum spacing spacing)
{
    skip_white(output);
    skip_white(&expected);
    char previous = '\0';
    for (;;) {
        bool expects_gap = skip_white(&expected);
        if (expected.at == expected.end)
            return true;
        const char *before_gap = output->at;
        bool has_gap = skip_white(output);
        bool is_between_digits = is_digit(previous) && is_digit(*expected.at);
        bool gap_matters = spacing == SPACING_BETWEEN_ITEMS || is_between_digits;
        bool has_wrong_gap = gap_matters && has_gap != expects_gap;
        bool has_wrong_byte = output->at == output->end || *output->at != *expected.at;
        if (has_wrong_gap || has_wrong_byte) {
            if (!expects_gap) // the item is too short, as 17 is for 174
                output->at = before_gap;
            return false;
        }
        previous = *expected.at;
        expected.at++;
        output->at++;
    }
}

bool matches(struct slice expected, struct slice output, enum spacing spacing)
{
    return take_match(expected, &output, spacing) && count_items(output) == 0;
}
