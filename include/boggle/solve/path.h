// Finds the path of one word on any board, Qu tiles included. Words are in capitals.
#ifndef BOGGLE_SOLVE_PATH_H
#define BOGGLE_SOLVE_PATH_H

#include "base/words.h"
#include "boggle/solve/board.h"

struct path {
    size_t length;
    size_t cells[WORD_LIMIT];
};

#define NO_BUDGET (UINT64_MAX / 2) // so many steps that the search never gives up

enum path_result { PATH_ABSENT, PATH_FOUND, PATH_GAVE_UP };

struct path_search;

// Working space for boards of up to `most_cells`. Release it with free.
struct path_search *path_search_new(size_t most_cells);

// Sets the board for the calls of find_path that follow. Each word gets a few steps free, and
// `budget` is how many more steps all the words may take together.
void path_search_use(struct path_search *path_search, const struct board *board, uint64_t budget);

enum path_result find_path(struct path_search *path_search, const char *word, bool may_reuse,
                           struct path *path);

#endif
