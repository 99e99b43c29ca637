// Learns whether the outputs are terminals, and draws the progress line.
#include "base/terminal.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

// Seconds before the progress line is first drawn, and between two drawings.
static const double first_delay = 1.0;
static const double redraw_delay = 0.1;

#define ERASE_TO_LINE_END "\033[K" // a code that the terminal acts on

struct terminal terminal;

static volatile sig_atomic_t progress_is_visible;

void detect_terminal(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *name = getenv("TERM");
    bool is_dumb = name && strcmp(name, "dumb") == 0;
    bool refuses_colour = no_colour && *no_colour;
    terminal.has_colour = !is_dumb && !refuses_colour && isatty(STDOUT_FILENO);
    terminal.shows_progress = !is_dumb && isatty(STDERR_FILENO);
    if (terminal.shows_progress)
        terminal.progress_due = seconds_now() + first_delay;
}

void show_progress(const char *format, ...)
{
    if (!terminal.shows_progress || seconds_now() < terminal.progress_due)
        return;
    char line[SCREEN_COLUMNS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%s" ERASE_TO_LINE_END, line);
    progress_is_visible = true;
    terminal.progress_due = seconds_now() + redraw_delay;
}

void erase_progress(void)
{
    static const char erase_line[] = "\r" ERASE_TO_LINE_END;
    if (progress_is_visible && write(STDERR_FILENO, erase_line, strlen(erase_line)) >= 0)
        progress_is_visible = false;
}
