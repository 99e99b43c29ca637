// Finds the path of one word on any grid, Qu tiles included. Words are in capitals.
#ifndef BOGGLE_SOLVE_PATH_H
#define BOGGLE_SOLVE_PATH_H

#include "base/words.h"
#include "boggle/solve/board.h"

struct path {
    size_t length;
    size_t cells[WORD_LIMIT];
};

enum trace { TRACE_ABSENT, TRACE_FOUND, TRACE_GAVE_UP };

struct tracer;

// For grids of up to `most_cells`. Released with free.
struct tracer *tracer_new(size_t most_cells, struct fault *fault);

// Sets the grid for the calls that follow, and grants a new budget of steps. A grid of up to 16
// cells has no budget, and so never gives up.
void tracer_use(struct tracer *tracer, const struct grid *grid);

enum trace trace_word(struct tracer *tracer, const char *word, bool may_reuse, struct path *path);

#endif
