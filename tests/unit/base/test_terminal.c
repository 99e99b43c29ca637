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

// Whether there is a progress line if standard error is a terminal of that name.
static bool shows_progress_at(const char *name)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int device = open(ptsname(master), O_RDWR | O_NOCTTY);
    int saved = dup(STDERR_FILENO);
    dup2(device, STDERR_FILENO);
    setenv("TERM", name, 1);
    detect_terminal();
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(device);
    close(master);
    name_case("TERM=%s", name);
    return terminal.shows_progress;
}

TEST(a_dumb_terminal_gets_no_progress_line)
{
    assert_true(shows_progress_at("xterm"));
    assert_false(shows_progress_at("dumb"));
}

RUN_TESTS(cmocka_unit_test(a_dumb_terminal_gets_no_progress_line),
          cmocka_unit_test(progress_waits_its_turn_and_is_erased))
