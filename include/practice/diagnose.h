// The third stage of judging: from a shrunk trial to what it was seen to do, and any known mistake.
#ifndef PRACTICE_DIAGNOSE_H
#define PRACTICE_DIAGNOSE_H

#include "practice/shrink.h"

// What came of running the same input again.
struct rerun {
    bool differs;
    enum verdict verdict; // the second run's verdict, which may be the same for another output
};

// What a failing solution was seen to do.
enum observation {
    // Several of these may hold at once, except after a time-out.
    NO_OUTPUT = 1 << 0,    // no run printed anything, and the one that is shown did not say why
    SILENT_CRASH = 1 << 1, // in place of NO_OUTPUT, if a signal ended that run
    LONG_INPUT = 1 << 2,   // the smallest input that was seen to fail is too long to show
    SAME_OUTPUT = 1 << 3,  // every input got the same output
    TOO_MUCH_OUTPUT = 1 << 4,
    OTHER_TEXT = 1 << 5,      // the right answers stand among other text
    BYTE_ORDER_MARK = 1 << 6, // the output starts with a byte order mark
    FAIL_TOGETHER = 1 << 7,   // each case passes alone, but together they fail
    NOT_REPEATABLE = 1 << 8,

    // A time-out has the first of these that holds, with FAIL_TOGETHER tried before SLOW.
    NO_END_AFTER_ANSWERS = 1 << 9, // it printed every right answer, and did not end
    SMALLEST_TIMED_OUT = 1 << 10,  // the smallest legal input did not finish
    SLOW_ONCE = 1 << 11,           // the time-out is NOT_REPEATABLE, which is then set too
    SLOW = 1 << 12,
};

struct diagnosis {
    // The run for a report to show. It is the shrunk trial, except after a time-out: that trial was
    // stopped early, so its input is then run again for longer.
    struct trial shown;
    struct rerun rerun;
    const struct mistake *mistake; // NULL unless the answers match a known one exactly
    unsigned observed;             // a set of observations
};

// The caller frees the trial that is shown.
struct diagnosis diagnose(const struct trial_settings *settings, const struct trial *original,
                          const struct shrunk *shrunk);

#endif
