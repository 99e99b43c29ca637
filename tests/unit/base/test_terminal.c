// The progress line.
#include "support.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/terminal.h"

TEST(progress_waits_its_turn_and_is_erased)
{
    struct capture capture = start_capture(STDERR_FILENO);
    detect_terminal();
    show_progress("not at a terminal");
    terminal = (struct terminal){.shows_progress = true, .progress_due = seconds_now() + 1000};
    show_progress("too early");
    terminal.progress_due = 0;
    show_progress("run %d", 3);
    erase_progress();
    erase_progress();
    char shown[64];
    end_capture(capture, shown, sizeof shown);
    assert_string_equal(shown, "\rrun 3\033[K\r\033[K");
}

TEST(a_dumb_terminal_gets_no_progress_line)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int device = open(ptsname(master), O_RDWR | O_NOCTTY);
    bool shows_progress[2];
    struct capture capture = start_capture(STDERR_FILENO);
    dup2(device, STDERR_FILENO);
    for (size_t is_dumb = 0; is_dumb < 2; is_dumb++) {
        setenv("TERM", is_dumb ? "dumb" : "xterm", 1);
        detect_terminal();
        shows_progress[is_dumb] = terminal.shows_progress;
    }
    dup2(fileno(capture.file), STDERR_FILENO);
    end_capture(capture, (char[1]){0}, 1);
    assert_true(shows_progress[0] && !shows_progress[1]);
    close(device);
    close(master);
}

RUN_TESTS(cmocka_unit_test(a_dumb_terminal_gets_no_progress_line),
          cmocka_unit_test(progress_waits_its_turn_and_is_erased))
