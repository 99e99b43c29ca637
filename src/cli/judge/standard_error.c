// Shows a solution's standard error. It is never searched for an error's words, which a debugging
// line may have too. Every language says last why it died, so a failure shows the end, and each
// stack trace is folded to keep that end on the screen:
//
//     java.util.NoSuchElementException
//         at Scanner.throwFor             The first frames are where the run died,
//         at Scanner.next
//         at Scanner.nextInt
//     (9 lines left out)
//         at Main.readBoard               and the last ones are how it got there. Python lists
//         at Main.readGame                its frames the other way round.
//         at Main.solve
//         at Main.main
#include "cli/judge/standard_error.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/minmax.h"
#include "cli/evidence.h"

enum {
    FIRST_FRAMES = 3,
    LAST_FRAMES = 4,
    LINE_TAIL = 800, // bytes; debugging text with no line end may stand before an error's message
};

// One row of the report: a line, or else a count of lines that are left out.
struct report_row {
    struct slice line;
    uint64_t left_out;
};

struct folding {
    struct report_row *rows;
    size_t count, capacity;
    struct slice rest;   // the lines that have no row yet
    const char *lost_at; // where the monitor has dropped the middle of a very long text
    uint64_t lost_lines; // how many lines it dropped, until they have been counted in a row
};

static void add_row(struct folding *folding, struct report_row row)
{
    folding->rows =
        grow(folding->rows, &folding->capacity, folding->count + 1, sizeof *folding->rows);
    folding->rows[folding->count++] = row;
}

static void add_left_out(struct folding *folding, uint64_t lines)
{
    if (folding->count > 0 && folding->rows[folding->count - 1].left_out)
        folding->rows[folding->count - 1].left_out += lines;
    else
        add_row(folding, (struct report_row){.left_out = lines});
}

static void count_lost_lines(struct folding *folding)
{
    if (folding->lost_lines && folding->rest.at > folding->lost_at) {
        add_left_out(folding, folding->lost_lines);
        folding->lost_lines = 0;
    }
}

static void keep_lines(struct folding *folding, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_row(folding, (struct report_row){.line = take_line(&folding->rest)});
        count_lost_lines(folding);
    }
}

static void leave_out_lines(struct folding *folding, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        take_line(&folding->rest);
        add_left_out(folding, 1);
        count_lost_lines(folding);
    }
}

static bool is_indented(struct slice line)
{
    return slice_starts_with(line, " ") || slice_starts_with(line, "\t");
}

// AddressSanitizer ends with a map of its own memory and a legend, which are of no use to a
// contestant. Each has a heading, and an arrow marks one line of the map.
#define SHADOW_HEADING "Shadow byte"

static bool is_of_shadow_bytes(struct slice line)
{
    return slice_starts_with(line, SHADOW_HEADING) || is_indented(line) ||
           slice_starts_with(line, "=>");
}

static size_t count_leading_lines(struct slice text, bool (*is_counted)(struct slice line))
{
    size_t count = 0;
    while (is_counted(take_line(&text)))
        count++;
    return count;
}

// Gives rows to the next line, or to the whole stack trace or map that starts there.
static void fold_next(struct folding *folding)
{
    if (slice_starts_with(folding->rest, SHADOW_HEADING)) {
        leave_out_lines(folding, count_leading_lines(folding->rest, is_of_shadow_bytes));
        return;
    }
    size_t frames = count_leading_lines(folding->rest, is_indented);
    if (frames > FIRST_FRAMES + 1 + LAST_FRAMES) { // the count takes a row too
        keep_lines(folding, FIRST_FRAMES);
        leave_out_lines(folding, frames - FIRST_FRAMES - LAST_FRAMES);
        keep_lines(folding, LAST_FRAMES);
    } else {
        keep_lines(folding, larger(frames, 1));
    }
}

// How many lines the rows from `first` up to `end` stand for.
static uint64_t lines_in(const struct report_row *rows, size_t first, size_t end)
{
    uint64_t lines = 0;
    for (size_t i = first; i < end; i++)
        lines += rows[i].left_out ? rows[i].left_out : 1;
    return lines;
}

static void put_row(struct text *out, struct report_row row)
{
    if (row.left_out) {
        put_left_out(out, row.left_out);
    } else if (slice_length(row.line) > LINE_TAIL) {
        row.line.at = row.line.end - LINE_TAIL;
        put_line(out, "  ...", row.line);
    } else {
        put_line(out, "  ", row.line);
    }
}

void put_standard_error(struct text *out, const char *title, const struct run *run,
                        enum kept_part part)
{
    if (!run->errors.length)
        return;
    struct folding folding = {.rest = slice_of(&run->errors),
                              .lost_at =
                                  run->errors.bytes + smaller(run->errors.length, ERRORS_KEPT),
                              .lost_lines = run->lost_lines};
    while (slice_length(folding.rest))
        fold_next(&folding);

    size_t shown = smaller(folding.count, EXCERPT_LINES);
    size_t first = part == KEEP_END ? folding.count - shown : 0;
    text_print(out, "\n%s:\n", title);
    put_left_out(out, lines_in(folding.rows, 0, first));
    for (size_t i = first; i < first + shown; i++)
        put_row(out, folding.rows[i]);
    put_left_out(out, lines_in(folding.rows, first + shown, folding.count));
    free(folding.rows);
}
