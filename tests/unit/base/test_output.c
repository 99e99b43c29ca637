// Standard output, and what ends the program at once.
#include "support.h"

#include <sys/wait.h>
#include <unistd.h>

#include "base/output.h"

TEST(the_output_gets_everything_in_bounded_memory)
{
    struct capture capture = start_capture(STDOUT_FILENO);
    for (int i = 0; i < 100000; i++)
        text_put(&standard_output, "0123456789");
    flush_output();
    char start[8];
    assert_int_equal(end_capture(capture, start, sizeof start), 1000000);
    assert_true(standard_output.capacity < 200000);
}

TEST(a_size_that_would_overflow_is_out_of_memory)
{
    struct capture capture = start_capture(STDERR_FILENO);
    if (fork() == 0)
        _exit(grow(NULL, &(size_t){0}, SIZE_MAX / 4, 8) == NULL);
    int status;
    wait(&status);
    char message[32];
    end_capture(capture, message, sizeof message);
    assert_string_equal(message, ": out of memory\n");
    assert_int_equal(WEXITSTATUS(status), STATUS_TROUBLE);
}

RUN_TESTS(cmocka_unit_test(the_output_gets_everything_in_bounded_memory),
          cmocka_unit_test(a_size_that_would_overflow_is_out_of_memory))
