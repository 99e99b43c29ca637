// Reads and writes a game's board and its list of words.
#include "boggle/formats/game_text.h"

#include "base/word_set.h"

bool read_board(struct board *board, struct reader *reader, const char *gap)
{
    struct field row = {.name = "a row", .gap = gap, .statement_max = (uint32_t)board->columns};
    for (size_t i = 0; i < board->rows; i++) {
        if (!read_row(reader, &row, board->tiles + i * board->columns))
            return false;
        row.gap = "\n";
    }
    return true;
}

// Reads the words one at a time, so that a repeat can be noted at its own line.
static bool read_distinct_words(struct words *words, struct reader *reader,
                                const struct field *field, size_t count)
{
    struct word_set seen = {0};
    for (size_t i = 0; i < count && read_words(reader, field, i + 1, words); i++) {
        struct token word = {.bytes = word_at(words, i),
                             .length = word_length(words, i),
                             .at = {.line = reader->line, .column = 1}};
        if (!word_set_add(&seen, words, i))
            note_violation(reader, RULE_PROBLEM_SPECIFIC, word,
                           "a word that is not in the list already");
    }
    word_set_free(&seen);
    return !failed(reader->error);
}

bool read_word_list(struct words *words, struct reader *reader, const struct statement *statement)
{
    uint32_t count;
    words->count = 0;
    if (!read_number(reader, &statement->word_count, &count))
        return false;
    if (reader->validation && statement->repeats == REPEATS_FORBIDDEN)
        return read_distinct_words(words, reader, &statement->word, count);
    return read_words(reader, &statement->word, count, words);
}

void write_board(const struct board *board, struct text *out)
{
    for (size_t row = 0; row < board->rows; row++) {
        text_add(out, board->tiles + row * board->columns, board->columns);
        text_put(out, "\n");
    }
}

void write_word_list(const struct words *words, struct text *out)
{
    text_number(out, words->count, '\n');
    for (size_t i = 0; i < words->count; i++) {
        char word[WORD_LIMIT + 1];
        text_put(out, word_in_capitals(words, i, word));
        text_put(out, "\n");
    }
}
