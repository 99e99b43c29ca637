// Sets up what every run of the command inherits, and forks a monitor for each run.
#include "process/monitor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"

enum { JUDGES_STACK = 256 << 20 };

static void set_limits(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < JUDGES_STACK) {
        stack.rlim_cur = stack.rlim_max < JUDGES_STACK ? stack.rlim_max : JUDGES_STACK;
        setrlimit(RLIMIT_STACK, &stack);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); // shrinking a crash would dump hundreds
}

// A leak is no fault in a contest, and an abort should show its place. The user's own options come
// last, and so win.
static void set_sanitizer_options(void)
{
    const char *own = getenv("ASAN_OPTIONS");
    struct text options = {0};
    text_print(&options, "detect_leaks=0:handle_abort=1:%s", own ? own : "");
    setenv("ASAN_OPTIONS", options.bytes, 1);
    text_free(&options);
}

// As a shell would run it: sh, the script's path, and then its arguments.
static void put_shell_first(struct command *command)
{
    size_t count = 1;
    while (command->words[count])
        count++;
    char **words = allocate(count + 2, sizeof *words);
    memcpy(words + 1, command->words, count * sizeof *words);
    words[1] = copy_string(command->path);
    words[0] = strcpy(command->path, "/bin/sh");
    command->words = words;
}

static void interrupt_wait(int number)
{
    (void)number;
}

// A signal meant for the runner must not end a monitor before it has killed the command.
static void block_signals(void)
{
    struct sigaction on_child = {.sa_handler = interrupt_wait, .sa_flags = SA_RESTART};
    sigfillset(&on_child.sa_mask);
    sigdelset(&on_child.sa_mask, SIGCHLD);
    sigprocmask(SIG_SETMASK, &on_child.sa_mask, NULL);
    sigaction(SIGCHLD, &on_child, NULL);
    signal(SIGPIPE, SIG_DFL); // if ignored, these two would stay so in the command
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
}

// Forks the next monitor while the `current` one, if any, is still at work, so that no run waits
// for a fork. Gives it its turn when the current one has ended well. Returns it, or else -1.
static pid_t replace_monitor(pid_t current, int socket, const struct command *command)
{
    int turn[2] = {-1, -1}, status = 0;
    pid_t next = pipe(turn) == 0 ? fork() : -1;
    int code = errno;
    if (next == 0) {
        close(turn[1]);
        _exit(monitor_one_run(socket, turn[0], command) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (current)
        waitpid(current, &status, 0);
    if (status == 0 && next < 0)
        send_run(socket, &(struct run){.ending = NOT_STARTED, .code = code});
    bool has_turn = status == 0 && next > 0 && write_all(turn[1], "", 1);
    close(turn[0]);
    close(turn[1]);
    return has_turn ? next : -1;
}

_Noreturn void become_launcher(int socket, struct command *command)
{
    block_signals();
    set_limits();
    set_sanitizer_options();
    if (command->needs_shell)
        put_shell_first(command);
    for (pid_t monitor = 0; (monitor = replace_monitor(monitor, socket, command)) > 0;)
        continue;
    wait(NULL); // for the spare monitor, if there is one
    _exit(EXIT_SUCCESS);
}
