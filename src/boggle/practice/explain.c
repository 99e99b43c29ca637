// Says, word by word, why a board's answer is what it is.
#include "boggle/practice/explain.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/style.h"
#include "base/terminal.h"
#include "boggle/practice/draw.h"
#include "boggle/solve/search.h"

enum { LIST_WIDTH = SCREEN_COLUMNS - 4 };

static const struct path no_path = {0};

struct explainer {
    const struct game *game;
    const struct statement *statement;
    struct path_search *path_search;
    struct word_set seen; // the words that have scored so far
};

// What became of one word.
struct outcome {
    char word[WORD_LIMIT + 1];
    char reason[72];  // why the word scores nothing; empty if it scores
    struct path path; // for a word that fails, a path that would need reuse, if there is one
};

// The next three functions each look for one reason why a word is not on the board. They are called
// in order, and the first reason that is found stays.

static void check_letters(const size_t *copies, struct outcome *outcome)
{
    const char *letter = outcome->word;
    while (*letter && copies[tile_index(*letter)])
        letter++;
    if (*letter)
        snprintf(outcome->reason, sizeof outcome->reason, "the board has no %c", *letter);
}

static void check_copies(const size_t *copies, struct outcome *outcome)
{
    size_t needed[ALPHABET] = {0};
    for (const char *letter = outcome->word; *letter; letter++)
        needed[tile_index(*letter)]++;
    for (const char *letter = outcome->word; *letter && !*outcome->reason; letter++) {
        size_t index = tile_index(*letter);
        if (needed[index] > copies[index])
            snprintf(outcome->reason, sizeof outcome->reason, "needs %zu of %c; the board has %zu",
                     needed[index], *letter, copies[index]);
    }
}

static void check_pairs(const struct board *board, struct outcome *outcome)
{
    struct bitboard bitboard = bitboard_of(board);
    for (const char *pair = outcome->word; pair[1] && !*outcome->reason; pair++)
        if (!has_word_with_reuse(&bitboard, (char[]){pair[0], pair[1], '\0'}))
            snprintf(outcome->reason, sizeof outcome->reason, "%c never touches %s%c", pair[0],
                     pair[0] == pair[1] ? "another " : "", pair[1]);
}

static void give_reason(struct outcome *outcome, const char *reason)
{
    snprintf(outcome->reason, sizeof outcome->reason, "%s", reason);
}

static void find_why_absent(const struct board *board, bool may_reuse, struct outcome *outcome)
{
    size_t copies[ALPHABET];
    count_letters(board, copies);
    check_letters(copies, outcome);
    if (!may_reuse)
        check_copies(copies, outcome);
    check_pairs(board, outcome);
    if (*outcome->reason)
        return;
    if (outcome->path.length)
        give_reason(outcome, "only by using a cell twice");
    else
        give_reason(outcome, "no route joins all its letters");
}

// Finds the word's path and, if the word does not score, the first reason that applies.
static void examine(struct explainer *explainer, size_t index, struct outcome *outcome)
{
    const struct game *game = explainer->game;
    const struct statement *statement = explainer->statement;
    const char *word = word_in_capitals(&game->words, index, outcome->word);
    outcome->reason[0] = '\0';

    bool is_found = is_on_board(game, index, statement->may_reuse);
    find_path(explainer->path_search, word, statement->may_reuse || !is_found, &outcome->path);
    if (!is_found)
        find_why_absent(&game->board, statement->may_reuse, outcome);
    else if (statement->is_scored && strlen(word) < statement->word.statement_min)
        give_reason(outcome, "too short to score");
    else if (statement->is_scored && !word_set_add(&explainer->seen, &game->words, index))
        give_reason(outcome, "a repeat; a word scores once");
}

static void put_points(const char *word, unsigned points, struct text *out)
{
    text_print(out, "%s: %u point%s", word, points, plural(points));
}

static void explain_word(struct explainer *explainer, size_t index, const struct view *view,
                         struct text *out)
{
    struct outcome outcome;
    examine(explainer, index, &outcome);
    bool fails = outcome.reason[0] != '\0';
    if (!view->brief)
        text_put(out, "\n");
    if (explainer->statement->is_scored)
        put_points(outcome.word, fails ? 0 : points_for(strlen(outcome.word)), out);
    else
        text_print(out, "%s: %s", outcome.word, fails ? "not found" : "found");
    if (fails) {
        text_put(out, ", ");
        put_styled(out, STYLE_BAD, outcome.reason);
    }
    text_put(out, "\n");
    if (outcome.path.length || view->brief)
        draw_path(&explainer->game->board, &outcome.path, out);
}

// Adds a word and its points to a list that wraps. `column` is how much of
// the current line is used.
static void put_in_list(const char *word, size_t *column, struct text *out)
{
    size_t width = strlen(word) + strlen("  11,");
    if (*column && *column + width > LIST_WIDTH) {
        text_put(out, ",\n");
        *column = 0;
    }
    text_print(out, "%s%s %u", *column ? ", " : "", word, points_for(strlen(word)));
    *column += width;
}

static void list_scoring_words(struct explainer *explainer, struct text *out)
{
    size_t column = 0;
    for (size_t i = 0; i < explainer->game->words.count; i++) {
        struct outcome outcome;
        examine(explainer, i, &outcome);
        if (!outcome.reason[0])
            put_in_list(outcome.word, &column, out);
    }
    text_put(out, column ? "\nNo other word scores.\n" : "No word scores.\n");
}

static void explain_words(struct explainer *explainer, const struct view *view, struct text *out)
{
    const struct game *game = explainer->game;
    if (view->brief && !explainer->statement->is_scored) {
        explain_word(explainer, view->line, view, out);
    } else if (view->brief && game->words.count > FEW_WORDS) {
        draw_path(&game->board, &no_path, out);
        list_scoring_words(explainer, out);
    } else {
        if (!view->brief)
            draw_path(&game->board, &no_path, out);
        for (size_t i = 0; i < game->words.count; i++)
            explain_word(explainer, i, view, out);
        if (!view->brief)
            text_put(out, "\n");
    }
}

void explain_game(const struct game *game, const struct statement *statement,
                  const struct view *view, struct text *out)
{
    struct explainer explainer = {.game = game,
                                  .statement = statement,
                                  .path_search = path_search_new(cell_count(&game->board))};
    path_search_use(explainer.path_search, &game->board, NO_BUDGET);
    explain_words(&explainer, view, out);
    free(explainer.path_search);
    word_set_free(&explainer.seen);
}

static void list_found_words(const struct finder *finder, struct text *out)
{
    size_t column = 0;
    for (size_t i = 0; i < finder->found.count; i++)
        put_in_list(word_at(finder->words, finder->found.words[i]), &column, out);
}

static void draw_found_words(const struct finder *finder, const struct board *board,
                             struct text *out)
{
    struct path_search *path_search = path_search_new(cell_count(board));
    path_search_use(path_search, board, path_budget(board));
    for (size_t i = 0; i < finder->found.count; i++) {
        const char *word = word_at(finder->words, finder->found.words[i]);
        text_put(out, "\n");
        put_points(word, points_for(strlen(word)), out);
        text_put(out, "\n");
        struct path path;
        if (find_path(path_search, word, false, &path) == PATH_FOUND)
            draw_path(board, &path, out);
    }
    free(path_search);
}

void explain_found_words(struct finder *finder, const struct board *board, const struct view *view,
                         struct text *out)
{
    sort_found_words(finder);
    draw_path(board, &no_path, out);
    if (view->brief)
        list_found_words(finder, out);
    else
        draw_found_words(finder, board, out);
    text_put(out, "\n");
}
