// The end of a run's processes.
#include "support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/minmax.h"
#include "process/session.h"

// Acts as a monitor whose command has ended, and whose other child has left the session. Returns
// how often kill_run slept.
static long count_sleeps(void)
{
    int ready[2];
    char byte;
    start_session();
    pid_t child = pipe(ready) == 0 ? fork() : -1;
    if (child == 0 && setsid() > 0 && write(ready[1], "", 1) == 1)
        pause();
    if (child <= 0 || read(ready[0], &byte, 1) != 1)
        _exit(UINT8_MAX);

    siginfo_t info;
    pid_t command = fork();
    if (command == 0)
        _exit(EXIT_SUCCESS);
    waitid(P_PID, (id_t)command, &info, WEXITED | WNOWAIT);

    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    kill_run(command);
    getrusage(RUSAGE_SELF, &after);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return after.ru_nvcsw - before.ru_nvcsw;
}

TEST(a_child_that_has_left_the_session_is_not_waited_for)
{
    pid_t monitor = fork();
    if (monitor == 0)
        _exit((int)smaller((size_t)count_sleeps(), UINT8_MAX));
    int status;
    assert_int_equal(waitpid(monitor, &status, 0), monitor);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 10);
}

RUN_TESTS(cmocka_unit_test(a_child_that_has_left_the_session_is_not_waited_for))
