// What the practice modes need of a Boggle game: to explain, draw, generate and simplify it, and to
// answer it as a solution with a known mistake would.
#ifndef BOGGLE_PRACTICE_GAME_PRACTICE_H
#define BOGGLE_PRACTICE_GAME_PRACTICE_H

#include "boggle/game.h"
#include "boggle/wordlist/finder.h"
#include "practice/practice.h"

// ---- explain.c ----

enum { FEW_WORDS = 6 }; // a report draws the paths of this many words, and lists any more

// A problem's `explain`. It gives each word its points, or in a format with no score, YES or NO.
void explain_game(struct case_data *game, const struct view *view, struct text *out);

// Shows the words that the finder has just found on the board.
void explain_found_words(struct finder *finder, const struct board *board, const struct view *view,
                         struct text *out);

// ---- draw.c ----

// Writes the board on one line, with / between the rows.
void put_board_inline(const struct board *board, struct text *out);

// Draws the board. The cells of the path are capitals with their step numbers, and the other cells
// are small letters. An empty path gives the plain board. Of a large board, only the part with the
// path is drawn.
void draw_path(const struct board *board, const struct path *path, struct text *out);

// ---- generate_game.c ----

// How many games generate_traps.c builds on purpose, and how many there are in all their forms.
enum { TRAPS = 23, TRAP_GAMES = 4 * TRAPS };

// A problem's `generate_case`, for formats that give each board its own words.
void generate_game(struct case_data *game, const struct plan *plan, uint32_t number);

// Makes one list of words and plan->cases boards. Every board has a word of the list on it.
void generate_list_and_boards(struct case_data *game, const struct plan *plan,
                              struct board *boards);

// ---- simplify.c ----

// A problem's `simplify`: drops words, shortens a word, or makes the board plainer.
bool simplify_game(struct case_data *game, size_t step);

// ---- mistakes.c ----

extern const struct mistake_variant boggle_mistakes[];

// Goes through the words of one game, in order, as a solution with a mistake would.
struct mistaken_search {
    const struct case_data *game;
    const struct misreading *misreading; // the rules to follow, from one of boggle_mistakes
    uint32_t used_up;                    // the cells that earlier words have used up; starts at 0
    bool is_unsure; // whether a search was too long, or depends on the order of directions
};

// How many times word `index` would be counted.
uint64_t times_found(struct mistaken_search *mistaken, size_t index);

// Adds up the words that a solution with this mistake would count. Returns false if that cannot be
// known; see `is_unsure` above.
bool tally_with_mistake(struct case_data *game, const struct misreading *misreading,
                        struct tally *tally);

#endif
