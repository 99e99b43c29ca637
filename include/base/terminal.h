// A status line on standard error, for work that lasts more than a second, at a terminal only.
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include "base/error.h"

struct progress {
    bool enabled, visible;
    double due; // when the line may next be drawn
};

// Seconds on a clock that never steps back.
double seconds_now(void);

void progress_start(struct progress *progress);
void progress_show(struct progress *progress, const char *format, ...) PRINTF_LIKE(2);
void progress_erase(struct progress *progress);

#endif
