#include "input/clues.h"

#include "base/memory.h"
#include "input/field.h"

static const struct field any_number = {.name = "a number", .gap = "", .limit = CASE_LIMIT};

static struct token next_token(struct reader *reader)
{
    reader_skip_blanks(reader);
    return reader_peek(reader);
}

struct shape shape_of_opening(const struct reader *reader)
{
    struct fault fault = {0};
    struct reader opening;
    reader_from_memory(&opening, reader->opening, reader->opening_length, &fault);

    struct shape shape = {.shortest = SIZE_MAX};
    if (read_first_number(&opening, &any_number, &shape.first_number))
        shape.numbers = 1;
    else
        reader_from_memory(&opening, reader->opening, reader->opening_length, &fault);

    struct token token;
    for (; is_number(token = next_token(&opening)); reader_pass(&opening, token))
        shape.numbers++;
    for (; is_word(token = next_token(&opening)); reader_pass(&opening, token)) {
        shape.words++;
        shape.letters += token.length;
        shape.shortest = smaller(shape.shortest, token.length);
        shape.longest = larger(shape.longest, token.length);
    }
    shape.then_number = is_number(token);
    return shape;
}
