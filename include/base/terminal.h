// Colour and the progress line, which are used only at a terminal.
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include "base/error.h"

enum { SCREEN_COLUMNS = 80, SCREEN_ROWS = 24 };

// Colour and the progress line are off until detect_terminal turns them on.
struct terminal {
    bool has_colour;     // whether standard output may be coloured
    bool shows_progress; // whether standard error may show a progress line
    double progress_due; // when the progress line may next be drawn
};

extern struct terminal terminal;

void detect_terminal(void);

// Draws the progress line, once the program has run for a second.
void show_progress(const char *format, ...) PRINTF_LIKE(1);
void erase_progress(void); // safe in a signal handler

#endif
