// Starts the command, enforces its limits, collects what it writes, and makes sure that it dies.
#include "process/monitor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/minmax.h"
#include "process/channel.h"
#include "process/run_files.h"
#include "process/session.h"

extern char **environ;

// getrusage gives the peak memory in bytes on macOS, and in KiB elsewhere.
#ifdef __APPLE__
enum { MAXRSS_PER_KIB = 1024 };
#else
enum { MAXRSS_PER_KIB = 1 };
#endif

enum {
    CHUNK = 1 << 16,
    LAST_READS = 64,  // a process that has escaped could keep the pipe full for ever
    MOST_WAITING = 3, // how many times its limit a run may wait for a processor, uncounted
    SPARE_FILE_BYTES = 1 << 30, // how much larger than the output limit a run's files may grow
};

static const double look_interval = 0.01; // seconds between two looks at the run's processes

struct monitor {
    int socket, errors; // each is -1 once there is no more to read from it
    pid_t pid;
    struct limits limits;
    double start;  // moved on by the length of each pause
    double waited; // the seconds that the run has spent waiting for a processor
    struct run run;
};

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

// Keeps a process that escapes from its run, and writes without end, from filling the disk.
static void cap_file_size(size_t output_limit)
{
    struct rlimit size;
    rlim_t cap = (rlim_t)output_limit + SPARE_FILE_BYTES;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur > cap)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = cap, .rlim_max = cap});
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

    cap_file_size(monitor->limits.output);
    if (!pipe_from(STDERR_FILENO, &monitor->errors))
        return errno;
    monitor->start = seconds_now();
    int code =
        posix_spawn(&monitor->pid, command->path, NULL, &attributes, command->words, environ);
    close(STDERR_FILENO);
    return code;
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

// Adds what the pipe holds to the run's standard error, and returns whether there was anything.
static bool read_errors(struct monitor *monitor)
{
    struct text *errors = &monitor->run.errors;
    ssize_t length = read(monitor->errors, text_reserve(errors, CHUNK), CHUNK);
    if (length <= 0) {
        monitor->errors = -1;
        return false;
    }
    errors->length += (size_t)length;
    if (errors->length > (size_t)3 * ERRORS_KEPT)
        drop_middle_of_errors(&monitor->run);
    return true;
}

// Waits for a request, or for text on standard error; the SIGCHLD of the command's end also stops
// the wait. Returns whether there was such text.
static bool collect(struct monitor *monitor, int milliseconds)
{
    struct pollfd ready[] = {{.fd = monitor->socket, .events = POLLIN},
                             {.fd = monitor->errors, .events = POLLIN}};
    if (poll(ready, COUNT_OF(ready), milliseconds) <= 0)
        return false;
    if (ready[0].revents)
        serve_request(monitor);
    return ready[1].revents && read_errors(monitor);
}

// Reaps each adopted orphan that has ended, as init would, and returns whether the command has
// ended too. The command is not reaped yet, so that no other process can get its number before its
// group has been killed.
static bool reap_orphans_until_end(pid_t command)
{
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
            return false;
        bool has_ended = info.si_pid != 0 && info.si_code != CLD_STOPPED;
        if (!has_ended)
            return false;
        if (info.si_pid == command)
            return true;
        waitpid(info.si_pid, NULL, 0);
    }
}

// Notes that the command has used `kib` of memory.
static void note_memory(struct run *run, uint64_t kib)
{
    if (kib > run->peak_kib)
        run->peak_kib = kib;
}

// If the command has passed the limit on memory or on output, returns the ending for that limit.
// Otherwise returns `ending`.
static enum ending check_sizes(const struct monitor *monitor, enum ending ending)
{
    if (monitor->limits.kib && monitor->run.peak_kib > monitor->limits.kib)
        return OUT_OF_MEMORY;
    if (output_size() > (off_t)monitor->limits.output)
        return PAST_OUTPUT_LIMIT;
    return ending;
}

static double wall_seconds(const struct monitor *monitor)
{
    return seconds_now() - monitor->start;
}

// Updates the run's memory and time. Real judges count processor time, so a busy machine must not
// decide a verdict: the run's time is that of the wall clock, less its wait for a processor. Time
// asleep still counts, so that a hang is noticed.
static void look_at_run(struct monitor *monitor)
{
    double seconds = wall_seconds(monitor);
    struct usage usage = measure_session();
    note_memory(&monitor->run, usage.kib);
    monitor->waited = at_least(monitor->waited, usage.seconds_waited); // that thread may have ended
    double uncounted = at_most(monitor->waited, MOST_WAITING * monitor->limits.seconds);
    monitor->run.seconds = at_least(seconds - uncounted, 0);
}

// How long to wait for news of the command, if the next look is due at `next_look`.
static int milliseconds_to_wait(const struct monitor *monitor, double next_look)
{
    // A command that has closed standard error is about to end, and its SIGCHLD may come just
    // before the wait begins. So that wait is kept short.
    if (monitor->errors < 0)
        return 1;
    return (int)(at_least(next_look - wall_seconds(monitor), 0) * 1000) + 1;
}

// Returns the limit that the command has passed, or EXITED if it ends within them.
static enum ending watch(struct monitor *monitor)
{
    double limit = monitor->limits.seconds;
    double next_look = at_most(look_interval, limit);
    for (;;) {
        bool has_ended = reap_orphans_until_end(monitor->pid);
        if (has_ended || wall_seconds(monitor) >= next_look) {
            look_at_run(monitor);
            next_look =
                wall_seconds(monitor) + at_most(look_interval, limit - monitor->run.seconds);
        }
        if (has_ended)
            return EXITED;
        enum ending ending =
            check_sizes(monitor, monitor->run.seconds > limit ? TIMED_OUT : EXITED);
        if (ending != EXITED)
            return ending;
        collect(monitor, milliseconds_to_wait(monitor, next_look));
    }
}

// Kills the run, records how it ended, and reads what it wrote.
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
    note_memory(&monitor->run, (uint64_t)usage.ru_maxrss / MAXRSS_PER_KIB);
    monitor->run.ending = check_sizes(monitor, ending);
    monitor->run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (!read_output(monitor->limits.output, &monitor->run.output))
        monitor->run = (struct run){.ending = NO_TEMPORARY_FILE, .code = errno};
}

static void start_and_watch(struct monitor *monitor, const struct command *command)
{
    int code = spawn(monitor, command);
    if (code == 0)
        finish(monitor, watch(monitor));
    else
        monitor->run = (struct run){.ending = NOT_STARTED, .code = code};
}

bool monitor_one_run(int socket, const struct command *command)
{
    start_session();
    int file_error = open_run_files() ? 0 : errno;
    struct request request;
    do { // Ctrl-Z between two runs finds nothing to pause
        if (!receive(socket, &request, sizeof request))
            return false;
    } while (request.action != REQUEST_RUN);

    struct monitor monitor = {.socket = socket, .limits = request.limits};
    struct run *run = &monitor.run;
    int input_error = receive_input(socket, request.input_length);
    if (file_error || input_error)
        *run = (struct run){.ending = NO_TEMPORARY_FILE,
                            .code = file_error ? file_error : input_error};
    else
        start_and_watch(&monitor, command);
    return send_run(socket, run) && run->ending != NOT_STARTED;
}
