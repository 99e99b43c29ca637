// Reads the first bytes of a refused file again, so that a program can guess
// the file's real format.
#include "input/sniff.h"

#include "input/field.h"

void sniff_open(struct reader *start, const struct reader *refused, struct error *error)
{
    *error = (struct error){0};
    reader_from_memory(start, refused->opening, refused->opening_length, error);
}

bool sniff_close(struct reader *start)
{
    // An error at the end of the bytes that were kept says nothing of the file, which goes on.
    bool is_cut_short = start->opening_length == READER_OPENING && start->at == start->end;
    reader_close(start);
    return !failed(start->error) || is_cut_short;
}

static bool is_in_heading(struct token token)
{
    return token.length > 0 && !is_number(token);
}

// Passes tokens for as long as `is_wanted` accepts them, and returns how many there were.
static size_t pass_tokens(struct reader *reader, bool (*is_wanted)(struct token token))
{
    for (size_t count = 0;; count++) {
        reader_skip_white(reader);
        struct token token = reader_peek(reader);
        if (!is_wanted(token))
            return count;
        reader_pass(reader, token);
    }
}

struct first_tokens count_first_tokens(const struct reader *refused)
{
    struct error error;
    struct reader start;
    struct first_tokens counts;
    sniff_open(&start, refused, &error);
    pass_tokens(&start, is_in_heading);
    counts.numbers = pass_tokens(&start, is_number);
    counts.words = pass_tokens(&start, is_word);
    reader_close(&start);
    return counts;
}
