// Reads the output that is being checked, and keeps the lines of it that a report will show.
#ifndef PRACTICE_OUTPUT_LINES_H
#define PRACTICE_OUTPUT_LINES_H

#include "input/reader.h"

enum { LINE_KEPT = 320 }; // more than the longest right line

// The start of a line, with its LF. The length is 0 past the end of the text.
struct line {
    char bytes[LINE_KEPT];
    size_t length;
};

// The line of a text that starts at byte `from`.
struct line line_at(const struct text *text, size_t from);

bool lines_equal(const struct line *a, const struct line *b);

enum { EXCERPT_LINES = 40 };

// The lines around one line, the focus, of a text that is read once and not kept. Lines count
// from 1. Starts out as zeros.
struct excerpt {
    uint64_t focus;    // the number of the line in question, set when it goes by
    uint64_t count;    // how many lines have gone by
    uint64_t last;     // the number of the last line in the ring
    struct line *ring; // line N is at N % EXCERPT_LINES; released with free
};

void excerpt_add(struct excerpt *excerpt, const struct line *line);
struct excerpt excerpt_copy(const struct excerpt *original);

static inline const struct line *excerpt_line(const struct excerpt *excerpt, uint64_t number)
{
    return &excerpt->ring[number % EXCERPT_LINES];
}

// Two first differences are kept, since the verdict is known only at the output's end. A
// presentation error shows the first of all, and a wrong answer the first in more than
// spacing.
enum { FIRST_OF_ALL, FIRST_BEYOND_SPACING, FIRSTS };

// CRLF is always one line end. An output that is not raw has been through an editor or a shell, and
// may also have CR line ends, a final Ctrl-Z or no last line end.
struct output {
    struct reader reader;
    bool is_raw;
    uint64_t bytes_left; // bytes that may still be read; at 0 the output is a flood

    struct line line;   // the latest, or the latest piece of a long one
    size_t at;          // how much of it has been read as items
    uint64_t item_line; // the number of the line that the latest item was on
    struct excerpt excerpts[FIRSTS];
};

// An output in a file is never raw. Each needs closing, even if it failed to open.
bool open_output_file(struct output *output, const char *path, struct error *error);
void open_output_text(struct output *output, const struct text *text, bool is_raw,
                      struct error *error);
void close_output(struct output *output);

void read_output_line(struct output *output);

// Reads as many items as `expected` has, whatever white space is between them, as one clean line.
struct line read_output_items(struct output *output, const struct line *expected);

#endif
