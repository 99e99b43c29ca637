// What the three judge formats share: a square board, a list of words, and the statement's rules.
#ifndef BOGGLE_GAME_H
#define BOGGLE_GAME_H

#include "base/words.h"
#include "boggle/wordlist/finder.h"
#include "input/problem.h"

// Whether a list may hold a word twice. If it is disputed, it may, but no generated list does.
enum repeats { REPEATS_FORBIDDEN, REPEATS_DISPUTED, REPEATS_ALLOWED };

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
    bool has_no_repeats;             // whether that list is known to have no word twice
    struct board *boards;            // while generating gcpc2013, whose words must come first
};

// A problem's `open` and `close`. A blank game has only its statement.
struct case_data *open_game(const struct case_data *config);
void close_game(struct case_data *game);

// `gap` is what the statement puts before the first row.
bool read_board(struct case_data *game, struct reader *reader, const char *gap);

// Reads a count, and then that many words.
bool read_word_list(struct case_data *game, struct reader *reader);

void write_board(const struct case_data *game, struct text *out);
void write_word_list(const struct case_data *game, struct text *out);

// Whether word `index`, in either case, is on the board by the statement's rules. This serves any
// format; the three that are here call a quicker search for their own rules.
bool is_on_board(struct case_data *game, size_t index);

// Takes a word in capitals. The path is empty if there is none.
bool find_path_on_board(struct case_data *game, const char *word, bool may_reuse,
                        struct path *path);

// What the words found on a board add up to. Starts out as zeros.
struct tally {
    uint64_t score, count;
    size_t longest; // if there is any: the first in the alphabet among the longest
};

void tally_word(struct tally *tally, const struct words *words, size_t index);

#endif
