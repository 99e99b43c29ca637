// Picks, from a solution's standard error, the lines that name the error and its place. They can
// be anywhere: Python puts them last, Java first, and a sanitizer before a page of memory.
#include "process/process.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/terminal.h"

enum { INDENT = 2, MOST_ERRORS = 3, MOST_FRAMES = 2 };
enum { SHOWN_SIZE = 3 * (SCREEN_COLUMNS - 8) }; // three rows
enum { FRAME_END = 39 };                        // bytes shown of each end of a long frame

static const char *const error_words[] = {"Error",   "Exception", "ERROR", "error:", "terminate",
                                          "what():", "Assertion", "panic", NULL};
static const char *const frame_starts[] = {"at ", "File \"", "#", NULL};
static const char *const library_words[] = {
    "java.base/", "node:",     "<anonymous>)", "<frozen", "/lib/",   "/usr/include/",
    "../",        "sanitizer", "nptl/",        "stdlib/", "assert/", " _start",
    NULL};

struct entry {
    const char *start; // past its indentation
    size_t length;
    enum { OTHER, ERROR, OWN_FRAME } kind;
    bool is_picked;
};

struct picker {
    struct entry *lines;
    size_t count, capacity;
    size_t rows_left;
};

static bool has_any(const char *line, const char *const *words, bool at_start)
{
    for (; *words; words++)
        if (at_start ? strncmp(line, *words, strlen(*words)) == 0 : strstr(line, *words) != NULL)
            return true;
    return false;
}

static struct entry classify(const char *start, const char *end)
{
    bool is_indented = is_white(*start);
    while (start < end && is_white(*start))
        start++;
    while (end > start && is_white(end[-1]))
        end--;
    struct entry entry = {start, (size_t)(end - start), OTHER, false};
    char line[8192];
    escape(line, sizeof line, entry.start, entry.length);
    if (is_indented && has_any(line, frame_starts, true))
        entry.kind = has_any(line, library_words, false) ? OTHER : OWN_FRAME;
    else if (has_any(line, error_words, false))
        entry.kind = ERROR;
    return entry;
}

static void split_lines(struct picker *picker, const struct text *errors)
{
    for (size_t at = 0; at < errors->length;) {
        const char *start = errors->bytes + at, *end = memchr(start, '\n', errors->length - at);
        end = end ? end : errors->bytes + errors->length;
        at += (size_t)(end - start) + 1;
        picker->lines =
            grow(picker->lines, &picker->capacity, picker->count + 1, sizeof *picker->lines);
        picker->lines[picker->count] = classify(start, end);
        picker->count += picker->lines[picker->count].length > 0;
    }
}

static void put_entry(const struct entry *entry, struct text *out)
{
    char shown[SHOWN_SIZE];
    if (entry->kind == OWN_FRAME && entry->length > (size_t)2 * FRAME_END) {
        // A C++ signature can fill the screen, and the file and the line come after it.
        escape(shown, FRAME_END + 1, entry->start, entry->length);
        size_t used = strlen(shown);
        escape(shown + used, sizeof shown - used, entry->start + entry->length - FRAME_END,
               FRAME_END);
    } else {
        escape(shown, sizeof shown, entry->start, entry->length);
    }
    text_print(out, "%*s", INDENT, "");
    put_wrapped(out, shown, INDENT, 2 * (size_t)INDENT);
}

// Returns whether the line is picked, as it is if there is room.
static bool pick(struct picker *picker, size_t index)
{
    struct entry *entry = &picker->lines[index];
    struct text shown = {0};
    put_entry(entry, &shown);
    if (!entry->is_picked && count_lines(&shown) <= picker->rows_left) {
        picker->rows_left -= count_lines(&shown);
        entry->is_picked = true;
    }
    text_free(&shown);
    return entry->is_picked;
}

// The last line of that kind before `end`, or SIZE_MAX.
static size_t last_before(const struct picker *picker, size_t end, unsigned kind)
{
    while (end > 0 && picker->lines[end - 1].kind != kind)
        end--;
    return end - 1;
}

// The innermost of the solution's own frames follow the error, except in Python, where they come
// just before it, each with its line of source.
static void pick_frames(struct picker *picker, size_t error, size_t most)
{
    size_t found = 0;
    for (size_t i = error + 1; i < picker->count && found < most; i++)
        if (picker->lines[i].kind == OWN_FRAME)
            found += pick(picker, i);
    size_t before = last_before(picker, error, OWN_FRAME);
    if (!found && before != SIZE_MAX && pick(picker, before))
        pick(picker, before + 1);
}

static void pick_around(struct picker *picker, size_t error)
{
    pick(picker, error);
    pick_frames(picker, error, 1);
    size_t earlier = error;
    for (int i = 1; i < MOST_ERRORS && (earlier = last_before(picker, earlier, ERROR)) != SIZE_MAX;
         i++)
        pick(picker, earlier);
    pick_frames(picker, error, MOST_FRAMES);
}

struct error_lines pick_error_lines(const struct text *errors, size_t most_rows)
{
    struct picker picker = {.rows_left = most_rows};
    split_lines(&picker, errors);
    size_t error = last_before(&picker, picker.count, ERROR);
    if (error != SIZE_MAX && picker.count > most_rows / 2)
        pick_around(&picker, error);
    else
        for (size_t i = picker.count; i > 0 && pick(&picker, i - 1);)
            i--;

    struct error_lines picked = {.names_error = error != SIZE_MAX, .is_whole = true};
    for (size_t i = 0; i < picker.count; i++) {
        if (picker.lines[i].is_picked)
            put_entry(&picker.lines[i], &picked.text);
        picked.names_place |= picker.lines[i].kind == OWN_FRAME;
        picked.is_whole &= picker.lines[i].is_picked;
    }
    free(picker.lines);
    return picked;
}
