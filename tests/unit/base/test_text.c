// Writing: text, escapes, the progress line and the two-column screen.
#include "support.h"

#include <unistd.h>

#include "base/escape.h"
#include "base/screen.h"

TEST(numbers_match_printf)
{
    struct error error = {0};
    struct text fast = text_in_memory(&error), plain = fast;
    for (uint64_t power = 1, digits = 0; digits < 20; power *= 10, digits++) {
        const uint64_t numbers[] = {power - 1, power, UINT64_MAX - power + 1};
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            text_number(&fast, numbers[i], ',');
            text_print(&plain, "%llu,", (unsigned long long)numbers[i]);
        }
    }
    assert_string_equal(as_string(&fast), as_string(&plain));
    text_free(&fast);
    text_free(&plain);
}

TEST(a_file_gets_everything_in_bounded_memory)
{
    struct error error = {0};
    FILE *file = tmpfile();
    struct text text = text_to_file(fileno(file), "scratch", &error);
    for (int i = 0; i < 100000; i++)
        text_put(&text, "0123456789");
    text_flush(&text);
    assert_true(text.capacity < 200000);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    assert_int_equal(ftell(file), 1000000);
    text_free(&text);
    fclose(file);
}

TEST(the_first_failure_stays)
{
    struct error error = {0};
    struct text text = text_to_file(-1, "nowhere", &error);
    text_put(&text, "x");
    text_flush(&text);
    assert_false(fail_at(&error, "file", (struct position){1, 1}, "later"));
    assert_int_equal(error.status, STATUS_TROUBLE);
    assert_non_null(strstr(error.message, "cannot write nowhere"));
    text_free(&text);
}

TEST(a_size_that_would_overflow_is_out_of_memory)
{
    struct error error = {0};
    size_t capacity = 0;
    assert_null(grow(&error, NULL, &capacity, SIZE_MAX / 4, 8));
    assert_string_equal(error.message, "out of memory");
}

TEST(control_bytes_are_escaped_and_long_text_is_cut)
{
    char shown[24];
    escape(shown, sizeof shown, "a\033[\0\t\xc3\x89\xc2\x9b", 9);
    assert_string_equal(shown, "a\\x1b[\\x00\\t\xc3\x89\\xc2...");
    escape(shown, 8, "abcdefghij", 10);
    assert_string_equal(shown, "abcd...");
}

TEST(columns_are_aligned_and_cut)
{
    struct error error = {0};
    struct text left = text_in_memory(&error), right = left, out = left;
    text_put(&left, "ABCDEFGHIJKLMNOPQ\nb\nc\nd\n");
    put_styled(&right, true, STYLE_GOOD, "x");
    text_put(&right, "\ny\n");
    put_columns(&out, &left, &right, 3);
    assert_string_equal(as_string(&out), "ABCDEFGHIJKLMNO>  |  \033[1;32mx\033[0m\n"
                                         "b                 |  y\n"
                                         "(2 more)\n");
    text_free(&left);
    text_free(&right);
    text_free(&out);
}

TEST(progress_waits_its_turn_and_is_erased)
{
    FILE *file = tmpfile();
    int standard_error = dup(STDERR_FILENO);
    dup2(fileno(file), STDERR_FILENO);
    struct progress progress;
    progress_start(&progress);
    progress_show(&progress, "not at a terminal");
    progress = (struct progress){.enabled = true, .due = seconds_now() + 1000};
    progress_show(&progress, "too early");
    progress.due = 0;
    progress_show(&progress, "run %d", 3);
    progress_erase(&progress);
    progress_erase(&progress);
    dup2(standard_error, STDERR_FILENO);
    close(standard_error);

    char shown[64] = "";
    assert_true(pread(fileno(file), shown, sizeof shown - 1, 0) > 0);
    assert_string_equal(shown, "\rrun 3\033[K\r\033[K");
    fclose(file);
}

RUN_TESTS(cmocka_unit_test(progress_waits_its_turn_and_is_erased),
          cmocka_unit_test(numbers_match_printf),
          cmocka_unit_test(a_file_gets_everything_in_bounded_memory),
          cmocka_unit_test(the_first_failure_stays),
          cmocka_unit_test(a_size_that_would_overflow_is_out_of_memory),
          cmocka_unit_test(control_bytes_are_escaped_and_long_text_is_cut),
          cmocka_unit_test(columns_are_aligned_and_cut))
