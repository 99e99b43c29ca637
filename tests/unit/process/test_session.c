// The end of a run's processes.
#include "support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/session.h"

// What came of kill_run, as the exit status of the process that called it.
enum outcome { CHILD_WAS_KILLED, CHILD_WAS_LEFT, WAITED_TO_THE_END, NOT_SET_UP };

// Starts a child that leaves the session, and waits until it has.
static pid_t start_escaped_child(void)
{
    int ready[2];
    char byte;
    if (pipe(ready) != 0)
        _exit(NOT_SET_UP);
    pid_t child = fork();
    if (child == 0 && setsid() > 0 && write(ready[1], "", 1) == 1)
        pause();
    if (child <= 0 || read(ready[0], &byte, 1) != 1)
        _exit(NOT_SET_UP);
    return child;
}

// Acts as a monitor whose command has ended, and whose other child has left the session.
static enum outcome end_the_run(void)
{
    enum { MOST_SLEEPS = 400 }; // kill_run gives up after 500
    start_session();
    pid_t child = start_escaped_child();
    siginfo_t info;
    pid_t command = fork();
    if (command == 0)
        _exit(EXIT_SUCCESS);
    waitid(P_PID, (id_t)command, &info, WEXITED | WNOWAIT);

    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    kill_run(command);
    getrusage(RUSAGE_SELF, &after);
    bool was_left = kill(child, SIGKILL) == 0;
    waitpid(child, NULL, 0);
    if (after.ru_nvcsw - before.ru_nvcsw > MOST_SLEEPS)
        return WAITED_TO_THE_END;
    return was_left ? CHILD_WAS_LEFT : CHILD_WAS_KILLED;
}

TEST(a_child_that_has_left_the_session_is_killed_on_linux_and_elsewhere_not_waited_for)
{
    pid_t monitor = fork();
    if (monitor == 0)
        _exit((int)end_the_run());
    int status;
    assert_int_equal(waitpid(monitor, &status, 0), monitor);
    assert_true(WIFEXITED(status));
#ifdef __linux__
    assert_int_equal(WEXITSTATUS(status), CHILD_WAS_KILLED);
#else
    assert_int_equal(WEXITSTATUS(status), CHILD_WAS_LEFT);
#endif
}

RUN_TESTS(cmocka_unit_test(
    a_child_that_has_left_the_session_is_killed_on_linux_and_elsewhere_not_waited_for))
