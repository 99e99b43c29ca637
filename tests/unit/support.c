// Helpers that the cmocka tests share.
#include "support.h"

#include <unistd.h>

#include "input/cases.h"

static char case_name[1024];

void name_case(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(case_name, sizeof case_name, format, arguments);
    va_end(arguments);
}

void forget_case(void)
{
    case_name[0] = '\0';
}

int show_failed_case(void **unused)
{
    (void)unused;
    if (case_name[0])
        fprintf(stderr, "The case that failed: %s\n", case_name);
    forget_case();
    return 0;
}

const char *as_string(struct text *text)
{
    text_add(text, "", 1);
    text->length--;
    return text->bytes;
}

struct capture start_capture(int descriptor)
{
    fflush(NULL);
    struct capture capture = {
        .descriptor = descriptor, .saved = dup(descriptor), .file = tmpfile()};
    dup2(fileno(capture.file), descriptor);
    return capture;
}

long end_capture(struct capture capture, char *start, size_t size)
{
    long length = (long)lseek(capture.descriptor, 0, SEEK_CUR);
    memset(start, 0, size);
    ssize_t copied = pread(capture.descriptor, start, size - 1, 0);
    dup2(capture.saved, capture.descriptor);
    close(capture.saved);
    fclose(capture.file);
    assert_true(copied >= 0);
    return length;
}

void assert_error_at(const struct error *error, uint64_t line, uint64_t column, const char *part)
{
    assert_int_equal(error->status, STATUS_BAD_INPUT);
    assert_contains(error->message, part);
    assert_int_equal(error->at.line, line);
    assert_int_equal(error->at.column, column);
}

struct error answer_all(const struct problem *problem, const char *input, size_t length,
                        struct text *out)
{
    struct error error = {0};
    struct reader reader;
    reader_from_memory(&reader, input, length, &error);
    struct cases cases;
    for (open_cases(&cases, problem, &reader); read_next_case(&cases);)
        problem->answer(cases.current, cases.number, out);
    close_cases(&cases);
    reader_close(&reader);
    return error;
}

bool is_valid(const struct problem *problem, const struct text *input)
{
    struct error error = {0};
    struct reader reader;
    reader_from_memory(&reader, input->bytes, input->length, &error);
    bool is_legal = validate_input(problem, &reader, &(struct validation){.is_strict = true});
    reader_close(&reader);
    return is_legal;
}

bool is_legal_and_clean(const struct problem *problem, const char *string)
{
    struct text input = {0}, again = {0};
    struct error error = {0};
    struct reader reader;
    text_put(&input, string);
    reader_from_memory(&reader, input.bytes, input.length, &error);
    bool is_clean = is_valid(problem, &input) &&
                    rewrite(problem, &reader, &(struct edit){.drop_disputed = true}, &again) &&
                    text_equal(&input, &again);
    reader_close(&reader);
    text_free(&input);
    text_free(&again);
    return is_clean;
}

static char tile_for(char letter)
{
    return (char)(letter == 'q' ? QU_TILE : letter);
}

void set_board(struct board *board, const char *rows)
{
    size_t cells = 0;
    board->rows = 1;
    for (; *rows; rows++) {
        if (*rows == '/')
            board->rows++;
        else
            board->tiles[cells++] = tile_for(*rows);
    }
    board->columns = cells / board->rows;
}

const char *board_text(const struct board *board)
{
    static char rows[CELL_LIMIT + SIDE_LIMIT];
    size_t length = 0;
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        if (cell > 0 && cell % board->columns == 0)
            rows[length++] = '/';
        rows[length++] = (char)(board->tiles[cell] == QU_TILE ? 'q' : board->tiles[cell]);
    }
    rows[length] = '\0';
    return rows;
}

void random_board(struct rng *rng, struct board *board, size_t rows, size_t columns,
                  const char *tiles)
{
    board->rows = rows;
    board->columns = columns;
    for (size_t cell = 0; cell < rows * columns; cell++)
        board->tiles[cell] = tile_for(tiles[rng_below(rng, strlen(tiles))]);
}

void random_word(struct rng *rng, const struct board *board, size_t steps, char *word)
{
    size_t cell = rng_below(rng, cell_count(board)), length = 0;
    do {
        bool is_qu = board->tiles[cell] == QU_TILE;
        word[length++] = (char)(is_qu ? 'Q' : board->tiles[cell]);
        if (is_qu)
            word[length++] = 'U';
        size_t near[DIRECTIONS], count = list_neighbours(board, cell, near);
        cell = count ? near[rng_below(rng, count)] : cell;
    } while (--steps > 0);
    word[length] = '\0';
    if (rng_one_in(rng, 3)) {
        char other = word[rng_below(rng, length)];
        word[rng_below(rng, length)] = other;
    }
}
