// Starts the command, holds it to its limits, collects what it writes, and makes sure that it dies.
#include "process/monitor.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

extern char **environ;

enum {
    CHUNK = 1 << 16,
    LAST_READS = 64, // a process that has left the group could keep the pipes full for ever
};

static const double tick = 0.01; // seconds between two looks at the command's memory

struct monitor {
    int socket, output, errors; // the last two are pipes, or -1 once they have closed
    pid_t pid;
    struct limits limits;
    double start; // moved on by the length of each pause
    struct run run;
};

// Makes `descriptor` a new pipe's writing end, and returns the other end.
static int pipe_from(int descriptor)
{
    int ends[2];
    if (pipe(ends) != 0)
        _exit(EXIT_FAILURE);
    dup2(ends[1], descriptor);
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return ends[0];
}

// Starts the command in a process group of its own. Returns 0, or an errno.
static int spawn(struct monitor *monitor, const struct command *command)
{
    sigset_t none;
    posix_spawnattr_t attributes;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &none);

    monitor->output = pipe_from(STDOUT_FILENO);
    monitor->errors = pipe_from(STDERR_FILENO);
    monitor->start = seconds_now();
    int code =
        posix_spawn(&monitor->pid, command->path, NULL, &attributes, command->words, environ);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    return code;
}

static bool read_pipe(int *descriptor, const fd_set *ready, struct text *text)
{
    if (*descriptor < 0 || !FD_ISSET((unsigned)*descriptor, ready))
        return false;
    ssize_t length = read(*descriptor, text_reserve(text, CHUNK), CHUNK);
    if (length > 0)
        text->length += (size_t)length;
    else
        *descriptor = -1;
    return length > 0;
}

static void drop_middle_of_errors(struct run *run)
{
    struct text middle = {.bytes = run->errors.bytes + ERRORS_KEPT,
                          .length = run->errors.length - (size_t)2 * ERRORS_KEPT};
    run->lost_lines += count_lines(&middle);
    memmove(middle.bytes, middle.bytes + middle.length, ERRORS_KEPT);
    run->errors.length -= middle.length;
}

// Pauses or resumes the command. The runner sends the second order only once it runs again itself.
static void obey_order(struct monitor *monitor)
{
    struct order order = {.kind = ORDER_PAUSE};
    double before = seconds_now();
    while (order.kind == ORDER_PAUSE) {
        if (!receive(monitor->socket, &order, sizeof order)) {
            kill(-monitor->pid, SIGKILL);
            kill(monitor->pid, SIGKILL);
            _exit(EXIT_FAILURE);
        }
        kill(-monitor->pid, order.kind == ORDER_PAUSE ? SIGSTOP : SIGCONT);
    }
    monitor->start += seconds_now() - before;
}

// Waits up to `seconds`, less than 1, for output, an order or the command's end. Returns whether
// there was output.
static bool collect(struct monitor *monitor, double seconds)
{
    fd_set ready;
    FD_ZERO(&ready);
    const int descriptors[] = {monitor->socket, monitor->output, monitor->errors};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        if (descriptors[i] >= 0)
            FD_SET((unsigned)descriptors[i], &ready);
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    struct timespec wait = {.tv_nsec = (long)(seconds * 1e9)};
    if (pselect(FD_SETSIZE, &ready, NULL, NULL, &wait, &all_but_child) <= 0)
        return false;

    if (FD_ISSET((unsigned)monitor->socket, &ready))
        obey_order(monitor);
    bool has_output = read_pipe(&monitor->output, &ready, &monitor->run.output);
    has_output |= read_pipe(&monitor->errors, &ready, &monitor->run.errors);
    if (monitor->run.errors.length > (size_t)3 * ERRORS_KEPT)
        drop_middle_of_errors(&monitor->run);
    return has_output;
}

// Does not reap the child: until its group is killed, no other process may be given its number.
static bool has_ended(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid &&
           info.si_code != CLD_STOPPED;
}

// Notes a size that the command has had, and returns the limit that it has passed, or else
// `ending`.
static enum ending check_sizes(struct monitor *monitor, uint64_t kib, enum ending ending)
{
    struct run *run = &monitor->run;
    run->peak_kib = kib > run->peak_kib ? kib : run->peak_kib;
    if (monitor->limits.kib && run->peak_kib > monitor->limits.kib)
        return OUT_OF_MEMORY;
    return run->output.length > monitor->limits.output ? FLOODED : ending;
}

// Returns the limit that the command has passed, or EXITED if it ends within them.
static enum ending watch(struct monitor *monitor)
{
    for (double next_look = tick;;) {
        double seconds = monitor->run.seconds = seconds_now() - monitor->start;
        double left = monitor->limits.seconds - seconds;
        if (has_ended(monitor->pid))
            return EXITED;
        uint64_t kib = 0;
        if (seconds >= next_look) {
            kib = largest_kib_in(monitor->pid);
            next_look = seconds + tick;
        }
        enum ending ending = check_sizes(monitor, kib, left < 0 ? TIMED_OUT : EXITED);
        if (ending != EXITED)
            return ending;
        collect(monitor, at_most(left, tick));
    }
}

static void finish(struct monitor *monitor, enum ending ending)
{
    int status = 0;
    kill(-monitor->pid, SIGKILL);
    kill(monitor->pid, SIGKILL); // in case it has left the group
    for (int i = 0; i < LAST_READS && collect(monitor, 0); i++)
        continue;
    waitpid(monitor->pid, &status, 0);
    if (ending == EXITED && WIFSIGNALED(status))
        ending = SIGNALLED;
    monitor->run.ending = check_sizes(monitor, peak_kib_of_children(), ending);
    monitor->run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

bool monitor_one_run(int socket, const struct command *command)
{
    struct order order = {.kind = ORDER_RESUME};
    while (order.kind != ORDER_RUN)
        if (!receive(socket, &order, sizeof order))
            return false;

    struct monitor monitor = {.socket = socket, .limits = order.limits, .run.ending = NOT_STARTED};
    struct run *run = &monitor.run;
    run->code = spawn(&monitor, command);
    if (run->code == 0)
        finish(&monitor, watch(&monitor));
    return write_all(socket, (const char *)run, sizeof *run) &&
           write_all(socket, run->output.bytes, run->output.length) &&
           write_all(socket, run->errors.bytes, run->errors.length);
}

bool receive(int socket, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(socket, (char *)bytes + done, length - done);
        if (got > 0)
            done += (size_t)got;
        else if (got == 0 || !should_retry(socket, POLLIN))
            return false;
    }
    return true;
}
