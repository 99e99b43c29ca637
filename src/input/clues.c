#include "input/clues.h"

#include "base/memory.h"
#include "input/field.h"

static const struct field any_number = {.name = "a number", .gap = "", .hard_max = CASE_LIMIT};

static struct token next_token(struct reader *reader)
{
    reader_skip_blanks(reader);
    return reader_peek(reader);
}

struct format_clues read_format_clues(const struct reader *reader)
{
    struct error error = {0};
    struct reader opening;
    reader_from_memory(&opening, reader->opening, reader->opening_length, &error);

    struct format_clues format_clues = {.shortest = SIZE_MAX};
    if (read_first_number(&opening, &any_number, &format_clues.first_number))
        format_clues.numbers = 1;
    else
        reader_from_memory(&opening, reader->opening, reader->opening_length, &error);

    struct token token;
    for (; is_number(token = next_token(&opening)); reader_pass(&opening, token))
        format_clues.numbers++;
    for (; is_word(token = next_token(&opening)); reader_pass(&opening, token)) {
        format_clues.words++;
        format_clues.letters += token.length;
        format_clues.shortest = smaller(format_clues.shortest, token.length);
        format_clues.longest = larger(format_clues.longest, token.length);
    }
    format_clues.then_number = is_number(token);
    return format_clues;
}
