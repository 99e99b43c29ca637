// Reads the first bytes of a refused file again, so that a program can guess the file's real
// format.
#include "input/sniff.h"

#include "input/field.h"

void sniff_open(struct reader *start, const struct reader *refused, struct error *error)
{
    *error = (struct error){0};
    reader_from_memory(start, refused->opening, refused->opening_length, error);
}

bool sniff_matched(struct reader *start)
{
    bool is_cut_short = start->opening_length == READER_OPENING && start->at == start->end;
    reader_close(start);
    return !failed(start->error) || is_cut_short;
}

static struct token next_token(struct reader *reader)
{
    reader_skip_white(reader);
    return reader_peek(reader);
}

struct first_tokens count_first_tokens(const struct reader *refused)
{
    struct error error;
    struct reader start;
    struct first_tokens counts = {0};
    sniff_open(&start, refused, &error);
    struct token token;
    while ((token = next_token(&start)).length && !is_number(token)) // a heading
        reader_pass(&start, token);
    for (; is_number(token = next_token(&start)); reader_pass(&start, token))
        counts.numbers++;
    for (; is_word(token = next_token(&start)); reader_pass(&start, token))
        counts.words++;
    reader_close(&start);
    return counts;
}
