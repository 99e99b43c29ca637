// The clock by which runs are timed.
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

// Seconds on a clock that never steps back.
double seconds_now(void);

#endif
