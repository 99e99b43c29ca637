// Reads one row of a --dict board: its cells, and the spaces, commas and quotes between them.
#include "boggle/dict/row.h"

#include <stdio.h>

#include "input/field.h"

#define ONLY_QU "the only tile of two letters is Qu"

bool skip_gap(struct reader *reader, struct gap *gap)
{
    for (;;) {
        int byte = reader_peek_byte(reader);
        bool is_comma = byte == ',' || byte == ';';
        size_t length = is_comma || byte == '"' ? 1 : reader_space_at(reader, 0);
        if (length == 0)
            return is_line_end(byte);
        reader->at += length;
        if (gap->commas + gap->tabs == 0)
            gap->after_first = reader_position(reader);
        if (is_comma)
            gap->commas++;
        if (byte == '\t')
            gap->tabs++;
    }
}

// How many of a spreadsheet's cells end in the gap. Beside a comma, a tab is only white space.
static size_t count_cell_ends(struct gap gap)
{
    return gap.commas > 0 ? gap.commas : gap.tabs;
}

// Skips a gap, and returns whether the row ends there.
static bool skip_to_row_end(struct reader *reader, struct gap *gap)
{
    return skip_gap(reader, gap) || reader_peek_byte(reader) == '/';
}

void forget_tile_hint(struct reader *reader)
{
    reader->hint[0] = '\0';
}

bool fail_at_limit(struct reader *reader, struct position at, const char *unit)
{
    forget_tile_hint(reader);
    reader_fail(reader, at, "expected up to %d %s, found more", SIDE_LIMIT, unit);
    reader->error->has_advice = true;
    return false;
}

static bool is_small(char letter)
{
    return is_letter(letter) && !is_capital(letter);
}

static bool starts_with_qu_in_any_case(const char *letters)
{
    return capital(letters[0]) == 'Q' && capital(letters[1]) == 'U';
}

static bool starts_with_qu_tile(const char *letters)
{
    return letters[0] == 'Q' && letters[1] == 'u';
}

// In an unspaced row each letter is a cell, but "qu" or "Th" may have been meant as one. This
// leaves a hint, which is shown only if a row then turns out to have the wrong length.
static void hint_at_tiles(struct reader *reader, const char *letters)
{
    for (const char *at = letters; at[0] && at[1]; at++) {
        if (starts_with_qu_tile(at))
            continue;
        bool is_written_like_tile = is_capital(at[0]) && is_small(at[1]) && !is_small(at[2]);
        if (starts_with_qu_in_any_case(at))
            snprintf(reader->hint, sizeof reader->hint,
                     "\"%.2s\" is two cells; for the one tile write Qu, or with --qu only Q", at);
        else if (is_written_like_tile)
            snprintf(reader->hint, sizeof reader->hint, "\"%.2s\" is two cells, since " ONLY_QU,
                     at);
    }
}

// A run of letters between two gaps.
struct piece {
    char letters[TOKEN_CUT + 1];
    struct position at;
};

static bool read_piece(struct reader *reader, struct piece *piece)
{
    struct token token = reader_peek(reader);
    if (!is_word(token)) {
        forget_tile_hint(reader);
        return reader_expected(reader, token, "the letters of a row");
    }
    memcpy(piece->letters, token.bytes, token.length);
    piece->letters[token.length] = '\0';
    piece->at = token.at;
    reader_pass(reader, token);
    return true;
}

// Notes how the row is spaced, now that a piece has added so many `cells` to it.
static void note_spacing(struct row *row, const struct piece *piece, size_t cells)
{
    if (row->pieces == 0)
        row->first_piece = cells;
    row->pieces++;
    if (cells != row->first_piece)
        row->is_uneven = true;
    if (cells == 1)
        row->has_single_cell = true;
    bool is_pair = cells == 2 && strlen(piece->letters) == 2;
    if (is_pair && !row->pair[0]) {
        memcpy(row->pair, piece->letters, sizeof row->pair);
        row->pair_at = piece->at;
    }
}

// Adds the cells of a piece to the row. `is_spaced` is whether the row has other pieces too.
static bool add_piece(struct reader *reader, struct row *row, struct piece *piece, bool is_spaced)
{
    bool is_only_qu = strlen(piece->letters) == 2 && starts_with_qu_in_any_case(piece->letters);
    if (is_spaced && is_only_qu)
        strcpy(piece->letters, "Qu");
    hint_at_tiles(reader, piece->letters);

    size_t before = row->cells;
    for (const char *at = piece->letters; *at; at++) {
        if (row->cells == SIDE_LIMIT)
            return fail_at_limit(reader, row->at, "cells in a row");
        if (starts_with_qu_tile(at)) {
            row->tiles[row->cells++] = QU_TILE;
            at++;
        } else {
            row->tiles[row->cells++] = capital(*at);
        }
    }
    note_spacing(row, piece, row->cells - before);
    return true;
}

bool read_cells(struct reader *reader, struct gap before, struct row *row)
{
    bool is_at_end = skip_to_row_end(reader, &before);
    *row = (struct row){.at = reader_position(reader), .empty_cells_before = before.commas};
    if (is_at_end)
        return reader_expected(reader, reader_peek(reader), "a row");

    while (!is_at_end) {
        struct piece piece = {0};
        if (!read_piece(reader, &piece))
            return false;
        struct gap after = {0};
        is_at_end = skip_to_row_end(reader, &after);
        if (!add_piece(reader, row, &piece, row->pieces > 0 || !is_at_end))
            return false;
        // Tabs before a row are empty cells if a tab or nothing follows its first cell. Before
        // "TNXO" or "T N X O" they only indent the row.
        if (row->cells == 1 && after.commas == 0 && (after.tabs > 0 || is_at_end))
            row->empty_cells_before = count_cell_ends(before);
        if (!is_at_end && count_cell_ends(after) > 1) {
            strcpy(reader->hint, NO_GAPS);
            return reader_fail(reader, after.after_first, "expected a cell, found an empty one");
        }
    }
    if (row->pair[0] && row->has_single_cell) {
        strcpy(reader->hint, ONLY_QU);
        return reader_fail(reader, row->pair_at, "expected one cell, found \"%s\"", row->pair);
    }
    return true;
}
