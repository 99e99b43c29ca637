// What the three judge formats share: a square board, a list of words, and the statement's rules.
#ifndef BOGGLE_GAME_H
#define BOGGLE_GAME_H

#include "base/words.h"
#include "boggle/solve/board.h"
#include "input/problem.h"

struct statement {
    size_t side;
    bool may_reuse;  // a word may come back to a cell
    bool may_repeat; // a list may hold a word twice
    size_t shortest_scoring;
    struct field word_count, word;
};

// The state of a format. One that needs more starts its own struct with a game.
struct game {
    const struct statement *statement;
    struct board board;
    struct words words;
    struct words earlier_words; // of the case before, while generating
    struct word_set seen;
    uint32_t last_game; // of a file that has lost its blank lines
};

// A problem's `open` and `close`. Its context is the statement.
void *open_game(const struct problem *problem);
void close_game(void *state);

// An empty game, for a format's own `open`.
struct game empty_game(const struct statement *statement);

// `gap` is what the statement puts before the first row.
bool read_board(struct game *game, struct reader *reader, const char *gap);

// Reads a count, and then that many words.
bool read_word_list(struct game *game, struct reader *reader);

void write_board(const struct game *game, struct text *out);
void write_word_list(const struct game *game, struct text *out);

// What the words found on a board add up to. Starts out as zeros.
struct tally {
    uint64_t score, count;
    size_t longest; // if there is any: the first in the alphabet among the longest
};

void tally_word(struct tally *tally, const struct words *words, size_t index);

#endif
