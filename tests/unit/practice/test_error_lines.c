// The lines picked from a crash's standard error, in the shapes that each language gives it.
#include "support.h"

#include "base/terminal.h"
#include "process/process.h"

enum { ROWS = 6 };

// The error is `before`, many times `repeated`, and `after`, and follows much debugging output.
static const struct {
    const char *before, *repeated, *after;
    const char *error, *place;
} crashes[] = {
    {"Traceback (most recent call last):\n", "  File \"a.py\", line 9, in go\n    go(r + 1)\n",
     "  File \"a.py\", line 3, in go\n    if g[r]:\n       ~^^^\nIndexError: list index\n",
     "IndexError: list index", "line 3, in go\n  if g[r]:"},
    {"Exception in thread \"main\" java.util.InputMismatchException\n"
     "\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.read(Main.java:5)\n",
     "\tat Main.go(Main.java:20)\n", "", "java.util.InputMismatchException", "Main.java:5"},
    {"/a.js:2\n  g[r][c];\n      ^\n\nTypeError: Cannot read properties\n    at cell (/a.js:2:34)\n",
     "    at Module._load (node:internal/modules/cjs/loader:1:2)\n", "\nNode.js v20\n",
     "TypeError: Cannot read properties", "/a.js:2:34"},
    {"", "", "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
     "std::out_of_range", "what():  at"},
    {"==7==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7ffd78d36f90 at pc 0x5632\n"
     "    #0 0x1 in __interceptor_strcpy ../../src/libsanitizer/asan_interceptors.cpp:425\n"
     "    #1 0x2 in look(std::vector<std::basic_string<char, std::char_traits<char>>,"
     " std::allocator<std::basic_string<char, std::char_traits<char>, std::allocator<char>>>>&,"
     " std::basic_string<char, std::char_traits<char>, std::allocator<char>>&) /a.cpp:4\n",
     "  0x10007: 00 00 f1 f1\n", "==7==ABORTING\n", "stack-buffer-overflow", "/a.cpp:4"},
    {"a.c:5:9: runtime error: index 8 out of bounds\n", "step\n", "", "index 8 out of bounds",
     "a.c:5:9"},
    {"", "", "no keyword here\n", "no keyword here", "debug 499"},
};

TEST(the_error_and_its_place_survive)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        struct text errors = {0};
        for (int line = 0; line < 500; line++)
            text_print(&errors, "debug %d\n", line);
        text_put(&errors, crashes[i].before);
        for (int line = 0; line < 1000; line++)
            text_put(&errors, crashes[i].repeated);
        text_put(&errors, crashes[i].after);

        struct error_lines lines = pick_error_lines(&errors, ROWS);
        assert_non_null(strstr(as_string(&lines.text), crashes[i].error));
        assert_non_null(strstr(as_string(&lines.text), crashes[i].place));
        assert_true(count_lines(&lines.text) <= ROWS);
        text_free(&lines.text);
        text_free(&errors);
    }
}

TEST(a_long_line_wraps)
{
    struct text errors = {0}, expected = {0};
    text_print(&errors, "ValueError: %0100d", 7);
    text_print(&expected, "  ValueError: %066d\n    %034d\n", 0, 7);
    struct error_lines lines = pick_error_lines(&errors, ROWS);
    assert_string_equal(as_string(&lines.text), as_string(&expected));
    text_free(&lines.text);
    text_free(&errors);
    text_free(&expected);
}

RUN_TESTS(cmocka_unit_test(the_error_and_its_place_survive), cmocka_unit_test(a_long_line_wraps))
