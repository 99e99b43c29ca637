// The second stage of judging: from a trial that failed to a smaller one that fails alike.
#ifndef PRACTICE_SHRINK_H
#define PRACTICE_SHRINK_H

#include "practice/trial.h"

struct shrunk {
    struct trial trial;
    bool is_smallest;        // whether no edit can shrink it further; if not, time ran out
    unsigned other_verdicts; // a bit for each verdict that was seen on the way

    // After a time-out, the smallest legal input is run first. If it finishes, `start_up` is how
    // long it took. If not, it is the `trial`.
    bool smallest_timed_out;
    double start_up;
};

// Each candidate may run for `timeout` seconds. So a time-out is shrunk to an input that is still
// running after that long.
struct shrunk shrink(const struct trial_settings *settings, const struct trial *failure,
                     double timeout);

#endif
