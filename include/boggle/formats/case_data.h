// What the callbacks of a Boggle problem receive, and those callbacks that the formats share.
#ifndef BOGGLE_FORMATS_CASE_DATA_H
#define BOGGLE_FORMATS_CASE_DATA_H

#include "boggle/solve/game.h"
#include "boggle/statement.h"
#include "boggle/wordlist/finder.h"
#include "practice/practice.h"

struct case_data {
    const struct statement *statement;
    struct game game;

    struct {
        struct word_set seen; // working space for score_game
        uint32_t game_count;  // set only if the file has lost its blank lines
    } uva11283;

    struct {
        struct finder finder; // which lasts from board to board, as the list does
        bool has_no_repeats;  // whether the list is known to have no word twice
        struct board *boards; // generated boards, which wait while the list is written
    } gcpc2013;
};

// Only the `statement` of `config` is used.
struct case_data *case_data_new(const struct case_data *config);
void case_data_free(struct case_data *current);

// These hand the current game to explain_game, generate_game and simplify_game.
void explain_case(struct case_data *current, const struct view *view, struct text *out);
void generate_case(struct case_data *current, const struct plan *plan, uint32_t number);
bool simplify_case(struct case_data *current, size_t step);

size_t count_case_words(const struct case_data *current, uint32_t number);

#endif
