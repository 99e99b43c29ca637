// Sets up what every run of the command inherits, and forks a monitor for each run.
#include "process/launcher.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "process/channel.h"
#include "process/monitor.h"

enum { JUDGES_STACK = 256 << 20 };

// Raises the stack limit, as real judges do, and turns core dumps off.
static void set_limits(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < JUDGES_STACK) {
        stack.rlim_cur = stack.rlim_max < JUDGES_STACK ? stack.rlim_max : JUDGES_STACK;
        setrlimit(RLIMIT_STACK, &stack);
    }
    struct rlimit no_core = {.rlim_cur = 0, .rlim_max = 0}; // shrinking a crash would dump hundreds
    setrlimit(RLIMIT_CORE, &no_core);
}

// A leak is no fault in a contest, and an abort should show where it happened. The user's own
// options come last, and so override these.
static void set_sanitizer_options(void)
{
    const char *own = getenv("ASAN_OPTIONS");
    struct text options = {0};
    text_print(&options, "detect_leaks=0:handle_abort=1:%s", own ? own : "");
    setenv("ASAN_OPTIONS", options.bytes, 1);
    text_free(&options);
}

// Runs a script with no #! line as a shell would: as sh, the script's path, and then its arguments.
static void put_shell_first(struct command *command)
{
    size_t count = 1;
    while (command->words[count])
        count++;
    char **words = allocate(count + 2, sizeof *words);
    memcpy(words + 1, command->words, count * sizeof *words);
    words[1] = copy_string(command->path);
    strcpy(command->path, "/bin/sh");
    words[0] = command->path;
    command->words = words;
}

// SIGCHLD needs a handler, even an empty one, to end a monitor's wait in poll.
static void interrupt_wait(int number)
{
    (void)number;
}

// A signal meant for the runner must not end a monitor before it has killed the command.
static void block_signals(void)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    sigprocmask(SIG_SETMASK, &all_but_child, NULL);

    struct sigaction on_child = {.sa_handler = interrupt_wait, .sa_flags = SA_RESTART};
    sigemptyset(&on_child.sa_mask);
    sigaction(SIGCHLD, &on_child, NULL);
    signal(SIGPIPE, SIG_DFL); // if ignored here, these two would be ignored in the command too
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0); // SIGKILL cannot be blocked, so leave the group that a shell would send it to
}

// Forks a monitor, waits for it to finish one run, and returns whether another run may follow. The
// monitor gets ready while the runner is still busy with the last result.
static bool fork_monitor(int socket, const struct command *command)
{
    int status;
    pid_t monitor = fork();
    if (monitor == 0)
        _exit(monitor_one_run(socket, command) ? EXIT_SUCCESS : EXIT_FAILURE);
    if (monitor < 0) {
        send_run(socket, &(struct run){.ending = NOT_STARTED, .code = errno});
        return false;
    }
    return waitpid(monitor, &status, 0) == monitor && status == 0;
}

_Noreturn void become_launcher(int socket, struct command *command)
{
    block_signals();
    set_limits();
    set_sanitizer_options();
    if (command->needs_shell)
        put_shell_first(command);
    while (fork_monitor(socket, command))
        continue;
    _exit(EXIT_SUCCESS);
}
