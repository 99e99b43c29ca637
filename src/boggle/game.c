// Reads, writes and searches a game: its board and its list of words.
#include "boggle/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "boggle/solve/search.h"
#include "input/problem.h"

struct case_data *open_game(const struct case_data *config)
{
    struct case_data *game = allocate(1, sizeof *game);
    game->statement = config->statement;
    game->board.rows = game->board.columns = game->statement->side;
    game->finder = (struct finder){.words = &game->words, .most_cells = cell_count(&game->board)};
    return game;
}

void close_game(struct case_data *game)
{
    words_free(&game->words);
    word_set_free(&game->seen);
    finder_free(&game->finder);
    free(game->path_search);
    free(game->boards);
    free(game);
}

bool read_board(struct case_data *game, struct reader *reader, const char *gap)
{
    size_t side = game->statement->side;
    struct field row = {.name = "a row", .gap = gap, .statement_max = (uint32_t)side};
    for (size_t i = 0; i < side; i++, row.gap = "\n")
        if (!read_row(reader, &row, game->board.tiles + i * side))
            return false;
    return true;
}

static bool read_distinct_words(struct case_data *game, struct reader *reader, size_t count)
{
    word_set_clear(&game->seen);
    for (size_t i = 0; i < count; i++) {
        if (!read_words(reader, &game->statement->word, i + 1, &game->words))
            return false;
        struct token word = {
            word_at(&game->words, i), word_length(&game->words, i), {reader->line, 1}};
        if (!word_set_add(&game->seen, &game->words, i))
            note_violation(reader, RULE_PROBLEM_SPECIFIC, word,
                           "a word that is not in the list already");
    }
    return true;
}

bool read_word_list(struct case_data *game, struct reader *reader)
{
    uint32_t count;
    game->words.count = 0;
    if (!read_number(reader, &game->statement->word_count, &count))
        return false;
    if (reader->validation && game->statement->repeats == REPEATS_FORBIDDEN)
        return read_distinct_words(game, reader, count);
    return read_words(reader, &game->statement->word, count, &game->words);
}

void write_board(const struct case_data *game, struct text *out)
{
    size_t side = game->statement->side;
    for (size_t row = 0; row < side; row++) {
        text_add(out, game->board.tiles + row * side, side);
        text_put(out, "\n");
    }
}

void write_word_list(const struct case_data *game, struct text *out)
{
    text_number(out, game->words.count, '\n');
    for (size_t i = 0; i < game->words.count; i++) {
        char word[WORD_LIMIT + 1];
        text_put(out, word_in_capitals(&game->words, i, word));
        text_put(out, "\n");
    }
}

bool find_path_on_board(struct case_data *game, const char *word, bool may_reuse, struct path *path)
{
    if (!game->path_search)
        game->path_search = path_search_new(cell_count(&game->board));
    path_search_use(game->path_search, &game->board, NO_BUDGET);
    return find_path(game->path_search, word, may_reuse, path) == PATH_FOUND;
}

bool is_on_board(struct case_data *game, size_t index)
{
    char word[WORD_LIMIT + 1];
    struct path path;
    struct bitboard bitboard = bitboard_of(&game->board);
    word_in_capitals(&game->words, index, word);
    if (game->statement->may_reuse)
        return has_word_with_reuse(&bitboard, word);
    if (game->statement->side == SEARCH_SIDE)
        return has_word(&bitboard, word);
    return find_path_on_board(game, word, false, &path);
}

void tally_word(struct tally *tally, const struct words *words, size_t index)
{
    size_t length = word_length(words, index), best = word_length(words, tally->longest);
    if (!tally->count || length > best ||
        (length == best && strcmp(word_at(words, index), word_at(words, tally->longest)) < 0))
        tally->longest = index;
    tally->score += points_for(length);
    tally->count++;
}
