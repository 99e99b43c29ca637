// Runs a command on an input, under a time limit, and collects its two outputs.
//
// While it runs, the signals that would end this program are blocked and polled for. When
// one comes, the command's group is killed first, and then the signal is let through.
#include "practice/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum { OUTPUT, ERRORS, START_FAILURE, PIPES };
enum { POLL_MILLISECONDS = 5, NAP_NANOSECONDS = 200000, LAST_READS = 64, CHUNK = 1 << 16 };

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

struct child {
    pid_t pid;
    int input;
    int reading[PIPES], writing[PIPES]; // -1 once closed
    sigset_t blocked, old_mask;
};

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

// Moves a descriptor above the standard three, which may be closed, and hides it from exec.
static int make_private(int descriptor)
{
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

// The input is a file, as at a real judge, so a solution may seek in it, map it or ignore it.
static bool open_input(struct child *child, const struct text *input, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    char path[4096];
    snprintf(path, sizeof path, "%s/judge-XXXXXX", folder);
    int descriptor = mkstemp(path);
    if (descriptor >= 0) {
        unlink(path);
        child->input = make_private(descriptor);
    }
    if (child->input < 0)
        return fail(error, "cannot make a file in %s: %s", folder, strerror(errno));

    if (!write_all(child->input, input->bytes, input->length))
        return fail(error, "cannot write a temporary file: %s", strerror(errno));
    lseek(child->input, 0, SEEK_SET);
    return !failed(error);
}

static bool open_pipes(struct child *child, struct error *error)
{
    for (size_t i = 0; i < PIPES; i++) {
        int ends[2];
        if (pipe(ends) == 0) {
            child->reading[i] = make_private(ends[0]);
            child->writing[i] = make_private(ends[1]);
        }
        if (child->reading[i] < 0 || child->writing[i] < 0)
            return fail(error, "cannot make a pipe: %s", strerror(errno));
    }
    return true;
}

static void block_fatal_signals(struct child *child)
{
    sigemptyset(&child->blocked);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&child->blocked, fatal_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &child->blocked, &child->old_mask);
}

static bool is_interrupted(const struct child *child)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (sigismember(&pending, fatal_signals[i]) &&
            sigismember(&child->blocked, fatal_signals[i]) &&
            !sigismember(&child->old_mask, fatal_signals[i]))
            return true;
    return false;
}

static _Noreturn void become_command(const struct child *child, char **command)
{
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &child->old_mask, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); // shrinking a crash would dump hundreds
    dup2(child->input, STDIN_FILENO);
    dup2(child->writing[OUTPUT], STDOUT_FILENO);
    dup2(child->writing[ERRORS], STDERR_FILENO);
    execvp(command[0], command);

    int reason = errno;
    _exit(write(child->writing[START_FAILURE], &reason, sizeof reason) < 0 ? 126 : 127);
}

// Returns once the command has started, and so has its group, or has failed to.
static bool start(struct child *child, char **command, struct error *error)
{
    signal(SIGCHLD, SIG_DFL); // if ignored, the exit status would be lost
    child->pid = fork();
    if (child->pid == 0)
        become_command(child, command);
    int reason = errno;
    for (size_t i = 0; i < PIPES; i++)
        close_once(&child->writing[i]);
    if (child->pid > 0 && read(child->reading[START_FAILURE], &reason, sizeof reason) <= 0)
        return true;

    bool meant_local =
        reason == ENOENT && !strchr(command[0], '/') && access(command[0], F_OK) == 0;
    return fail(error, "cannot start %s: %s%s", command[0], strerror(reason),
                meant_local ? "; put ./ before a program in this folder" : "");
}

static void keep_last_errors(struct run *run, const char *bytes, size_t length)
{
    size_t fresh = smaller(length, ERRORS_KEPT);
    size_t old = smaller(run->errors_length, ERRORS_KEPT - fresh);
    memmove(run->errors, run->errors + run->errors_length - old, old);
    memcpy(run->errors + old, bytes + length - fresh, fresh);
    run->errors_length = old + fresh;
}

// Takes what either output has within the wait, and returns whether there was anything.
static bool collect(struct child *child, struct run *run, int milliseconds)
{
    struct pollfd streams[] = {{.fd = child->reading[OUTPUT], .events = POLLIN},
                               {.fd = child->reading[ERRORS], .events = POLLIN}};
    if (streams[OUTPUT].fd < 0 && streams[ERRORS].fd < 0) {
        if (milliseconds) // it is most likely exiting, so look again soon
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
        return false;
    }
    if (poll(streams, COUNT_OF(streams), milliseconds) <= 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (!streams[i].revents)
            continue;
        char chunk[CHUNK];
        ssize_t length = read(streams[i].fd, chunk, sizeof chunk);
        if (length <= 0)
            close_once(&child->reading[i]);
        else if (i == OUTPUT)
            text_add(&run->output, chunk, (size_t)length);
        else
            keep_last_errors(run, chunk, (size_t)length);
    }
    return true;
}

// Leaves the child a zombie, so that its group's number cannot pass to a stranger before the kill.
static bool has_ended(const struct child *child, struct run *run)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || !info.si_pid)
        return false;
    run->ending = info.si_code == CLD_EXITED ? EXITED : SIGNALLED;
    run->code = info.si_status;
    return true;
}

static void watch(struct child *child, const struct request *request, struct run *run)
{
    double started = seconds_now();
    run->ending = TIMED_OUT;
    run->code = 0;
    do {
        collect(child, run, POLL_MILLISECONDS);
        run->seconds = seconds_now() - started;
        show_progress("%s", request->activity);
    } while (!has_ended(child, run) && run->seconds <= request->time_limit &&
             run->output.length <= request->output_limit && !is_interrupted(child));
}

static void stop(struct child *child)
{
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); // in case it has left the group
    waitpid(child->pid, NULL, 0);
}

bool run_command(const struct request *request, struct run *run, struct error *error)
{
    struct child child = {.pid = -1, .input = -1, .reading = {-1, -1, -1}, .writing = {-1, -1, -1}};
    run->output.length = run->errors_length = 0;
    // Running out of memory later would leave the command running.
    text_reserve(&run->output, request->output_limit + (size_t)(LAST_READS + 1) * CHUNK);

    block_fatal_signals(&child);
    if (open_input(&child, request->input, error) && open_pipes(&child, error) &&
        start(&child, request->command, error))
        watch(&child, request, run);
    if (child.pid > 0)
        stop(&child);
    // Bounded, because a process that escaped the group could keep the pipes full.
    for (int i = 0; i < LAST_READS && child.pid > 0 && collect(&child, run, 0); i++)
        continue;
    if (run->output.length > request->output_limit)
        run->ending = FLOODED;

    close_once(&child.input);
    for (size_t i = 0; i < PIPES; i++) {
        close_once(&child.reading[i]);
        close_once(&child.writing[i]);
    }
    if (is_interrupted(&child))
        erase_progress();
    sigprocmask(SIG_SETMASK, &child.old_mask, NULL);
    return !failed(error);
}
