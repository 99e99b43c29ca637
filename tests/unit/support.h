// What every cmocka test needs, and short ways to run a problem on a string.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#undef fail // the name belongs to base/error.h here

#include "base/memory.h"
#include "boggle/solve/board.h"
#include "practice/edit.h"
#include "practice/generate_input.h"

// Names the row, seed or input that the next assertions are about. If one of them fails, the name
// is printed beside cmocka's message.
void name_case(const char *format, ...) PRINTF_LIKE(1);

// TEST forgets the name once a test has passed, so show_failed_case prints it only after a failure.
void forget_case(void);
int show_failed_case(void **unused);

#define TEST(name)                                                                                 \
    static void name##_body(void);                                                                 \
    static void name(void **unused __attribute__((unused)))                                        \
    {                                                                                              \
        name##_body();                                                                             \
        forget_case();                                                                             \
    }                                                                                              \
    static void name##_body(void)

// Defines main. Each argument is cmocka_unit_test(name).
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        struct CMUnitTest tests[] = {__VA_ARGS__};                                                 \
        for (size_t i = 0; i < COUNT_OF(tests); i++)                                               \
            tests[i].teardown_func = show_failed_case;                                             \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }

// Ends the text with a zero that is not counted, and returns it.
const char *as_string(struct text *text);

// Sends what is written to a descriptor into a temporary file.
struct capture {
    int descriptor, saved;
    FILE *file;
};

struct capture start_capture(int descriptor);

// Copies the start of what was written, as a string, and returns the length of it all.
long end_capture(struct capture capture, char *start, size_t size);

// Shows the whole text if it lacks the part.
#define assert_contains(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

void assert_error_at(const struct error *error, uint64_t line, uint64_t column, const char *part);

// Adds the answers to `out`, and returns the error, if any, that reading ended with.
struct error answer_all(const struct problem *problem, const char *input, size_t length,
                        struct text *out);

bool is_valid(const struct problem *problem, const struct text *input);

// Whether it is valid, has no disputed case, and is as the problem itself would write it.
bool is_legal_and_clean(const struct problem *problem, const char *string);

struct shape {
    size_t rows, columns;
};

// From rows with / between them. A q is a Qu tile.
void set_board(struct board *board, const char *rows);

// The reverse, for a message. The string lasts until the next call.
const char *board_text(const struct board *board);

// Tiles are drawn from `tiles`, where q is Qu again.
void random_board(struct rng *rng, struct board *board, size_t rows, size_t columns,
                  const char *tiles);

// Spells a random walk, which may reuse cells, and sometimes spoils one letter.
void random_word(struct rng *rng, const struct board *board, size_t steps, char *word);

#endif
