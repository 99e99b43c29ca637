// What the three judge formats share: a square board, a list of words, and the statement's rules.
#ifndef BOGGLE_GAME_H
#define BOGGLE_GAME_H

#include "boggle/solve/path.h"
#include "boggle/wordlist/finder.h"
#include "input/field.h"

// Whether a list may hold a word twice. REPEATS_DISPUTED means that the statement allows it, but
// that solutions disagree on the answer, so no generated list has a repeat.
enum repeats { REPEATS_FORBIDDEN, REPEATS_DISPUTED, REPEATS_ALLOWED };

// The rules that one problem's statement sets for its games.
struct statement {
    size_t side;
    bool may_reuse; // a word may come back to a cell
    enum repeats repeats;
    bool is_scored; // whether a word has points, or is only found or not
    struct field word_count, word;
};

// One game, in any of the formats.
struct case_data {
    const struct statement *statement;
    struct board board;
    struct words words;
    struct word_set seen;

    struct path_search *path_search; // NULL until it is needed
    uint32_t game_count;             // the number of games, if the file has lost its blank lines
    struct finder finder;            // the search of gcpc2013, whose one list meets many boards
    bool has_no_repeats;             // whether gcpc2013's list is known to have no word twice
    // Generated gcpc2013 boards, which wait while the list is written.
    struct board *boards;
};

// A problem's `open` and `close`. Only the `statement` of `config` is used.
struct case_data *open_game(const struct case_data *config);
void close_game(struct case_data *game);

// Reads the rows of a board. `gap` is the white space that the statement puts before the first row.
bool read_board(struct case_data *game, struct reader *reader, const char *gap);

// Reads a count, and then that many words.
bool read_word_list(struct case_data *game, struct reader *reader);

void write_board(const struct case_data *game, struct text *out);
void write_word_list(const struct case_data *game, struct text *out);

// Whether word `index`, in either case, is on the board by the statement's rules. Explanations and
// new formats use this. For speed, the three built-in formats call their own searches directly.
bool is_on_board(struct case_data *game, size_t index);

// Finds a path that spells the word, which must be in capitals. If there is none, this returns
// false and leaves the path empty.
bool find_path_on_board(struct case_data *game, const char *word, bool may_reuse,
                        struct path *path);

// What the words found on a board add up to. Starts out as zeros.
struct tally {
    uint64_t score, count;
    size_t longest; // the index of the longest word; of several, the first in the alphabet
};

void tally_word(struct tally *tally, const struct words *words, size_t index);

#endif
