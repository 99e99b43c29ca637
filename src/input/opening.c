// Counts the numbers and words at the start of a file, as clues to the file's format.
#include "input/problem.h"

#include "base/memory.h"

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

    struct format_clues clues = {.shortest = SIZE_MAX};
    if (read_first_number(&opening, &any_number, &clues.first_number)) {
        clues.numbers = 1;
    } else {
        reader_close(&opening);
        error.status = STATUS_OK;
        reader_from_memory(&opening, reader->opening, reader->opening_length, &error);
    }

    struct token token;
    for (; is_number(token = next_token(&opening)); reader_pass(&opening, token))
        clues.numbers++;
    for (; is_word(token = next_token(&opening)); reader_pass(&opening, token)) {
        clues.words++;
        clues.letters += token.length;
        clues.shortest = smaller(clues.shortest, token.length);
        clues.longest = larger(clues.longest, token.length);
    }
    clues.then_number = is_number(token);
    reader_close(&opening);
    return clues;
}
