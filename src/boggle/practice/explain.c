#include "boggle/practice/explain.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/screen.h"
#include "boggle/practice/draw.h"

enum { LIST_WIDTH = 56 }; // fits beside the input in a report

static const struct path no_path = {0};

struct explainer {
    struct game *game;
    struct tracer *tracer;
    bool is_scored; // or answered YES or NO
};

struct finding {
    char word[WORD_LIMIT + 1];
    char reason[48];  // why it fails; empty if it does not
    struct path path; // for a word that fails, a path that would need reuse, if there is one
};

static bool lacks_letter(const struct grid *grid, bool may_reuse, struct finding *finding)
{
    size_t copies[ALPHABET], needed[ALPHABET] = {0};
    grid_count_letters(grid, copies);
    for (const char *letter = finding->word; *letter; letter++) {
        if (!copies[tile_kind(*letter)])
            return snprintf(finding->reason, sizeof finding->reason, "the board has no %c",
                            *letter);
        needed[tile_kind(*letter)]++;
    }
    for (const char *letter = finding->word; *letter && !may_reuse; letter++) {
        size_t kind = tile_kind(*letter);
        if (needed[kind] > copies[kind])
            return snprintf(finding->reason, sizeof finding->reason,
                            "needs %zu of %c; the board has %zu", needed[kind], *letter,
                            copies[kind]);
    }
    return false;
}

static bool has_pair_apart(const struct board *board, struct finding *finding)
{
    for (const char *pair = finding->word; pair[1]; pair++)
        if (!can_walk(board, pair, 2))
            return snprintf(finding->reason, sizeof finding->reason, "%c never touches %s%c",
                            pair[0], pair[0] == pair[1] ? "another " : "", pair[1]);
    return false;
}

// Gives the first reason that applies, if any does.
static void examine(const struct explainer *explainer, size_t index, struct finding *finding)
{
    struct game *game = explainer->game;
    bool may_reuse = game->statement->may_reuse;
    const char *word = word_in_capitals(&game->words, index, finding->word);
    struct board board = board_of(&game->grid);

    const char *reason = "";
    struct search_memo memo;
    size_t length = strlen(word);
    bool is_found =
        may_reuse ? can_walk(&board, word, length) : can_spell(&board, word, length, &memo);
    trace_word(explainer->tracer, word, may_reuse || !is_found, &finding->path);
    if (!is_found) {
        if (lacks_letter(&game->grid, may_reuse, finding) || has_pair_apart(&board, finding))
            return;
        reason =
            finding->path.length ? "only by using a cell twice" : "no route joins all its letters";
    } else if (length < game->statement->shortest_scoring) {
        reason = "too short to score";
    } else if (explainer->is_scored && !word_set_add(&game->seen, &game->words, index)) {
        reason = "a repeat; a word scores once";
    }
    snprintf(finding->reason, sizeof finding->reason, "%s", reason);
}

static void put_points(const char *word, unsigned points, struct text *out)
{
    text_print(out, "%s: %u point%s", word, points, points == 1 ? "" : "s");
}

static void explain_word(const struct explainer *explainer, size_t index, const struct view *view,
                         struct text *out)
{
    struct finding finding;
    examine(explainer, index, &finding);
    bool fails = finding.reason[0] != '\0';
    text_put(out, view->brief ? "" : "\n");
    if (explainer->is_scored)
        put_points(finding.word, fails ? 0 : points_for(strlen(finding.word)), out);
    else
        text_print(out, "%s: %s", finding.word, fails ? "not found" : "found");
    if (fails) {
        text_put(out, ", ");
        put_styled(out, view->colour, STYLE_BAD, finding.reason);
    }
    text_put(out, "\n");
    if (finding.path.length || view->brief)
        draw_path(&explainer->game->grid, &finding.path, view->colour, out);
}

// Adds a word and its points to a running list, of which `column` columns are used on this line.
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

static void list_scoring_words(const struct explainer *explainer, struct text *out)
{
    size_t column = 0;
    for (size_t i = 0; i < explainer->game->words.count; i++) {
        struct finding finding;
        examine(explainer, i, &finding);
        if (!finding.reason[0])
            put_in_list(finding.word, &column, out);
    }
    text_put(out, column ? "\nNo other word scores.\n" : "No word scores.\n");
}

static void explain_game(struct game *game, bool is_scored, const struct view *view,
                         struct text *out)
{
    struct explainer explainer = {game, tracer_new(grid_cells(&game->grid), out->fault), is_scored};
    if (!explainer.tracer)
        return;
    tracer_use(explainer.tracer, &game->grid);
    word_set_clear(&game->seen);

    if (view->brief && !is_scored) {
        explain_word(&explainer, view->line, view, out);
    } else if (view->brief && game->words.count > FEW_WORDS) {
        draw_path(&game->grid, &no_path, view->colour, out);
        list_scoring_words(&explainer, out);
    } else {
        if (!view->brief)
            draw_path(&game->grid, &no_path, view->colour, out);
        for (size_t i = 0; i < game->words.count; i++)
            explain_word(&explainer, i, view, out);
        text_put(out, view->brief ? "" : "\n");
    }
    free(explainer.tracer);
}

void explain_scored_game(void *state, const struct view *view, struct text *out)
{
    explain_game(state, true, view, out);
}

void explain_walked_game(void *state, const struct view *view, struct text *out)
{
    explain_game(state, false, view, out);
}

void explain_found_words(struct lexicon *lexicon, const struct grid *grid, const struct view *view,
                         struct text *out)
{
    lexicon_sort(lexicon);
    tracer_use(lexicon->tracer, grid);
    draw_path(grid, &no_path, view->colour, out);
    size_t column = 0;
    for (size_t i = 0; i < lexicon->found.count; i++) {
        const char *word = word_at(lexicon->words, lexicon->found.words[i]);
        struct path path;
        if (view->brief) {
            put_in_list(word, &column, out);
            continue;
        }
        text_put(out, "\n");
        put_points(word, points_for(strlen(word)), out);
        text_put(out, "\n");
        if (trace_word(lexicon->tracer, word, false, &path) == TRACE_FOUND)
            draw_path(grid, &path, view->colour, out);
    }
    text_put(out, "\n");
}
