// Draws a board as text, with a path on it.
#include "boggle/practice/draw.h"

#include <stdio.h>

#include "base/minmax.h"
#include "base/style.h"

enum {
    WHOLE_SIDE = 8,  // a board up to this size is never cropped
    STEPS_SHOWN = 3, // the most step numbers on one cell
    LABEL_SIZE = sizeof "Qu255,255,255+",
};

// The part of a board that is drawn.
struct window {
    size_t top, left, bottom, right; // inclusive
};

// Writes the tile's letters, with no final zero, and returns how many there are.
static size_t spell_tile(char tile, char *letters)
{
    letters[0] = (char)(tile == QU_TILE ? 'Q' : tile);
    letters[1] = 'u';
    return tile == QU_TILE ? 2 : 1;
}

void put_board_inline(const struct board *board, struct text *out)
{
    char *start = text_reserve(out, 2 * cell_count(board) + board->rows);
    char *at = start;
    const char *tile = board->tiles;
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t column = 0; column < board->columns; column++)
            at += spell_tile(*tile++, at);
        *at++ = '/';
    }
    out->length += (size_t)(at - start) - 1; // without the last slash
}

// Writes what stands on a cell, such as "e", "E4" or "E2,5", and returns whether the path is there.
static bool label_cell(const struct board *board, const struct path *path, size_t cell,
                       char label[static LABEL_SIZE])
{
    size_t length = spell_tile(board->tiles[cell], label);
    label[length] = '\0';
    size_t visits = 0;
    for (size_t step = 0; step < path->length; step++) {
        if (path->cells[step] != cell)
            continue;
        visits++;
        if (visits > STEPS_SHOWN) {
            snprintf(label + length, LABEL_SIZE - length, "+");
            break;
        }
        snprintf(label + length, LABEL_SIZE - length, "%s%zu", visits > 1 ? "," : "", step + 1);
        length = strlen(label);
    }
    if (path->length && !visits)
        label[0] |= CASE_BIT; // a small letter
    return visits > 0;
}

// The whole board, or of a large one, the least that holds the path.
static struct window window_for(const struct board *board, const struct path *path)
{
    if (!path->length || larger(board->rows, board->columns) <= WHOLE_SIDE)
        return (struct window){.bottom = board->rows - 1, .right = board->columns - 1};
    struct window window = {.top = SIDE_LIMIT, .left = SIDE_LIMIT};
    for (size_t step = 0; step < path->length; step++) {
        size_t row = path->cells[step] / board->columns;
        size_t column = path->cells[step] % board->columns;
        window.top = smaller(window.top, row);
        window.bottom = larger(window.bottom, row);
        window.left = smaller(window.left, column);
        window.right = larger(window.right, column);
    }
    return window;
}

static size_t widest_label(const struct board *board, const struct path *path, struct window window)
{
    size_t width = 0;
    for (size_t row = window.top; row <= window.bottom; row++) {
        for (size_t column = window.left; column <= window.right; column++) {
            char label[LABEL_SIZE];
            label_cell(board, path, row * board->columns + column, label);
            width = larger(width, strlen(label));
        }
    }
    return width;
}

void draw_path(const struct board *board, const struct path *path, struct text *out)
{
    struct window window = window_for(board, path);
    size_t width = widest_label(board, path, window) + (path->length ? 2 : 1);
    if (window.top || window.left)
        text_print(out, "  (from row %zu, column %zu)\n", window.top + 1, window.left + 1);
    for (size_t row = window.top; row <= window.bottom; row++) {
        size_t padding = 2;
        for (size_t column = window.left; column <= window.right; column++) {
            char label[LABEL_SIZE];
            bool on_path = label_cell(board, path, row * board->columns + column, label);
            text_print(out, "%*s", (int)padding, "");
            if (path->length)
                put_styled(out, on_path ? STYLE_GOOD : STYLE_FAINT, label);
            else
                text_put(out, label);
            padding = width - strlen(label);
        }
        text_put(out, "\n");
    }
}
