// Colour and the progress line, which appear only at a terminal.
#include "base/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const double first_delay = 1.0, redraw_delay = 0.1;

struct terminal terminal;

static bool progress_is_visible;

void detect_terminal(void)
{
    const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
    bool is_dumb = kind && strcmp(kind, "dumb") == 0;
    terminal.has_colour = !is_dumb && !(no_colour && *no_colour) && isatty(STDOUT_FILENO);
    terminal.shows_progress = !is_dumb && isatty(STDERR_FILENO);
    if (terminal.shows_progress)
        terminal.progress_due = seconds_now() + first_delay;
}

void put_styled(struct text *out, enum style style, const char *string)
{
    static const char *const codes[] = {
        [STYLE_GOOD] = "1;32", [STYLE_BAD] = "1;31", [STYLE_FAINT] = "2"};
    if (terminal.has_colour)
        text_print(out, "\033[%sm%s\033[0m", codes[style], string);
    else
        text_put(out, string);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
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
    fprintf(stderr, "\r%s\033[K", line);
    progress_is_visible = true;
    terminal.progress_due = seconds_now() + redraw_delay;
}

void erase_progress(void)
{
    if (progress_is_visible)
        fputs("\r\033[K", stderr);
    progress_is_visible = false;
}
