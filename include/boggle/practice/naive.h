// The search as a beginner writes it, with a switch for each way of misreading the rules. It
// shares nothing with the fast searches, and no plain run calls it.
#ifndef BOGGLE_PRACTICE_NAIVE_H
#define BOGGLE_PRACTICE_NAIVE_H

#include "boggle/solve/board.h"

enum edges {
    EDGES_STOP,
    EDGES_WRAP,
    EDGES_WRAP_BACK, // only the top and the left
    EDGES_NEGATIVE,  // as in Python: row -1 is the last row, and the row below -1 is row 0
};

enum q_cell {
    Q_PLAIN,
    Q_IS_QU,
    Q_TAKES_U, // QU if the word has a U next, and otherwise Q
    Q_IS_EITHER,
};

// How a search moves. With every field zero, these are the rules of UVa 11283.
struct moves {
    bool may_reuse, may_stay;
    unsigned missing;      // a bit for each of `directions` that is never taken
    bool marks_as_written; // whether row -1 and the last row get separate visited marks
    enum edges edges;
    enum q_cell q_cell;
};

struct naive_search {
    const struct board *board; // of up to 32 cells
    struct moves moves;
    uint32_t blocked; // a bit for each cell that may not be used
    bool every_path;  // whether to go on after the first path
    bool spares_last; // leave a path's last cell out of `cells`
    uint64_t budget;  // steps left; at 0 the results are incomplete

    uint64_t paths;
    uint32_t cells;    // a bit for each cell of the first path
    bool cells_differ; // whether some other path has other cells
};

void naive_search(struct naive_search *search, const char *word);

#endif
