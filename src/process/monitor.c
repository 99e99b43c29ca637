// Starts the command, enforces its limits, collects what it writes, and makes sure that it dies.
#include "process/monitor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

extern char **environ;

#ifdef __APPLE__
enum { MAXRSS_PER_KIB = 1024 };
#else
enum { MAXRSS_PER_KIB = 1 };
#endif

enum {
    CHUNK = 1 << 16,
    LAST_READS = 64, // a process that has escaped could keep the pipes full for ever
};

static const double memory_interval = 0.01; // seconds between two looks at the command's size

struct monitor {
    int socket, output, errors; // each is -1 once there is no more to read from it
    pid_t pid;
    struct limits limits;
    double start; // moved on by the length of each pause
    struct run run;
};

const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

// Makes standard input a new file, as at a real judge, so that a command may seek in it, map it or
// ignore it.
static bool open_input(void)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/judge-XXXXXX", temporary_folder());
    close(STDIN_FILENO); // a new file takes the lowest free number
    return mkstemp(path) == STDIN_FILENO && unlink(path) == 0;
}

// The bytes come a chunk at a time, which keeps this process small.
static bool receive_input(int socket, size_t length)
{
    static char chunk[CHUNK];
    for (size_t size; (size = smaller(length, CHUNK)) > 0; length -= size)
        if (!receive(socket, chunk, size) || !write_all(STDIN_FILENO, chunk, size))
            return false;
    return lseek(STDIN_FILENO, 0, SEEK_SET) == 0;
}

// Makes `descriptor` a new pipe's writing end, and gives the other end.
static bool pipe_from(int descriptor, int *reading_end)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    dup2(ends[1], descriptor);
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    *reading_end = ends[0];
    return true;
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

    if (!pipe_from(STDOUT_FILENO, &monitor->output) || !pipe_from(STDERR_FILENO, &monitor->errors))
        return errno;
    monitor->start = seconds_now();
    int code =
        posix_spawn(&monitor->pid, command->path, NULL, &attributes, command->words, environ);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    return code;
}

// Adds what the pipe holds to the text, and returns whether there was anything. At the end of the
// pipe, it sets the descriptor to -1.
static bool read_pipe(int *descriptor, struct text *text)
{
    ssize_t length = read(*descriptor, text_reserve(text, CHUNK), CHUNK);
    if (length > 0)
        text->length += (size_t)length;
    else
        *descriptor = -1;
    return length > 0;
}

// Keeps only the two ends of a very long standard error, and counts the lines that are lost.
static void drop_middle_of_errors(struct run *run)
{
    struct text middle = {.bytes = run->errors.bytes + ERRORS_KEPT,
                          .length = run->errors.length - (size_t)2 * ERRORS_KEPT};
    run->lost_lines += line_number_at(&middle, middle.length) - 1;
    memmove(middle.bytes, middle.bytes + middle.length, ERRORS_KEPT);
    run->errors.length -= middle.length;
}

// Pauses the command until the runner, which Ctrl-Z has stopped, is resumed and says so.
static void serve_request(struct monitor *monitor)
{
    struct request request = {.action = REQUEST_PAUSE};
    double before = seconds_now();
    while (request.action == REQUEST_PAUSE) {
        if (!receive(monitor->socket, &request, sizeof request)) {
            kill_run(monitor->pid);
            _exit(EXIT_FAILURE);
        }
        int number = request.action == REQUEST_PAUSE ? SIGSTOP : SIGCONT;
        kill(-monitor->pid, number);
        signal_session(number);
    }
    monitor->start += seconds_now() - before;
}

// Waits for output or a request; the SIGCHLD of the command's end also stops the wait. Returns
// whether there was output.
static bool collect(struct monitor *monitor, int milliseconds)
{
    struct pollfd ready[] = {{.fd = monitor->socket, .events = POLLIN},
                             {.fd = monitor->output, .events = POLLIN},
                             {.fd = monitor->errors, .events = POLLIN}};
    if (poll(ready, COUNT_OF(ready), milliseconds) <= 0)
        return false;

    if (ready[0].revents)
        serve_request(monitor);
    bool has_output = ready[1].revents && read_pipe(&monitor->output, &monitor->run.output);
    has_output |= ready[2].revents && read_pipe(&monitor->errors, &monitor->run.errors);
    if (monitor->run.errors.length > (size_t)3 * ERRORS_KEPT)
        drop_middle_of_errors(&monitor->run);
    return has_output;
}

// Reaps each adopted orphan that has ended, as init would, and returns whether the command has
// ended too. The command is not reaped yet, so that no other process can get its number before its
// group has been killed.
static bool reap_orphans_until_end(pid_t command)
{
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || !info.si_pid ||
            info.si_code == CLD_STOPPED)
            return false;
        if (info.si_pid == command)
            return true;
        waitpid(info.si_pid, NULL, 0);
    }
}

// Notes that the command has used `kib` of memory. If the command has passed the limit on memory or
// on output, returns the ending for that limit. Otherwise returns `ending`.
static enum ending check_sizes(struct monitor *monitor, uint64_t kib, enum ending ending)
{
    struct run *run = &monitor->run;
    run->peak_kib = kib > run->peak_kib ? kib : run->peak_kib;
    if (monitor->limits.kib && run->peak_kib > monitor->limits.kib)
        return OUT_OF_MEMORY;
    return run->output.length > monitor->limits.output ? PAST_OUTPUT_LIMIT : ending;
}

// Returns the limit that the command has passed, or EXITED if it ends within them.
static enum ending watch(struct monitor *monitor)
{
    for (double next_look = memory_interval;;) {
        double seconds = monitor->run.seconds = seconds_now() - monitor->start;
        if (reap_orphans_until_end(monitor->pid))
            return EXITED;
        uint64_t kib = 0;
        if (seconds >= next_look) {
            kib = signal_session(0);
            next_look = seconds + memory_interval;
        }
        enum ending ending =
            check_sizes(monitor, kib, seconds > monitor->limits.seconds ? TIMED_OUT : EXITED);
        if (ending != EXITED)
            return ending;
        // A command that has closed its output is about to end, and its SIGCHLD may come just
        // before the wait begins. So that wait is kept short.
        double wait =
            monitor->output < 0 ? 0 : at_most(next_look, monitor->limits.seconds) - seconds;
        collect(monitor, (int)(wait * 1000) + 1);
    }
}

// Kills the run, reads what is left in its pipes, and records how it ended.
static void finish(struct monitor *monitor, enum ending ending)
{
    struct rusage usage;
    int status = kill_run(monitor->pid);
    getrusage(RUSAGE_CHILDREN, &usage);
    monitor->socket = -1; // there is nothing left to pause
    for (int i = 0; i < LAST_READS && collect(monitor, 0); i++)
        continue;
    if (ending == EXITED && WIFSIGNALED(status))
        ending = SIGNALLED;
    monitor->run.ending = check_sizes(monitor, (uint64_t)usage.ru_maxrss / MAXRSS_PER_KIB, ending);
    monitor->run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

bool monitor_one_run(int socket, const struct command *command)
{
    start_session();
    int input_error = open_input() ? 0 : errno;
    struct request request = {.action = REQUEST_RESUME};
    while (request.action != REQUEST_RUN)
        if (!receive(socket, &request, sizeof request))
            return false;

    struct monitor monitor = {.socket = socket, .limits = request.limits};
    struct run *run = &monitor.run;
    if (input_error || !receive_input(socket, request.input_length))
        *run = (struct run){.ending = NO_INPUT_FILE, .code = input_error ? input_error : errno};
    else if ((run->code = spawn(&monitor, command)) != 0)
        run->ending = NOT_STARTED;
    else
        finish(&monitor, watch(&monitor));
    return send_run(socket, run) && run->ending != NO_INPUT_FILE && run->ending != NOT_STARTED;
}

bool send_run(int socket, const struct run *run)
{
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
