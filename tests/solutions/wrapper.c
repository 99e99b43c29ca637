// Does one thing to its own process, and then becomes a command:
//     wrapper ACTION COMMAND [ARG...]
// The actions are in the table at the end.
#define _GNU_SOURCE // NOLINT: the name is libc's own, and gives sched_setaffinity on Linux
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#endif

enum { PAGE = 4096, MIB = 1 << 20, BIG_ARRAY = 10 * MIB, BIG_TABLE = 100 * MIB };
enum { FEW_FILES = 64, UNUSED_USER = 40000 };

static void touch(volatile char *bytes, size_t size)
{
    for (size_t at = size; at > 0; at -= PAGE)
        bytes[at - 1] = 1;
}

// Makes sure that the system counts the memory which has just been touched. FreeBSD looks at a
// process's size only at the ticks of its clock, about 128 a second, so this runs for a few ticks.
// On macOS the peak starts again at exec, so this process stays, and its child becomes the command.
static void hold_memory(void)
{
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 30;)
        continue;
    int status;
    pid_t child = fork();
    if (child != 0)
        exit(child > 0 && waitpid(child, &status, 0) == child && status == 0 ? EXIT_SUCCESS
                                                                             : EXIT_FAILURE);
}

// Not inlined, or every action would need this much stack.
__attribute__((noinline)) static void use_stack(void)
{
    volatile char array[BIG_ARRAY];
    touch(array, sizeof array);
    hold_memory();
}

static void use_memory(void)
{
    static char table[BIG_TABLE];
    touch(table, sizeof table);
    hold_memory();
}

// Endless, but for a bound that spares the machine if nothing stops it.
static void allocate_for_ever(void)
{
    static char *blocks[1024];
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks && (blocks[i] = malloc(MIB)); i++)
        touch(blocks[i], MIB);
    pause();
}

static int open_terminal(void)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        exit(EXIT_FAILURE);
    return master;
}

// Makes standard error a terminal whose output is stopped for three seconds, as by Ctrl-S.
static void stop_terminal(void)
{
    dup2(open(ptsname(open_terminal()), O_RDWR | O_NOCTTY), STDERR_FILENO);
    tcflow(STDERR_FILENO, TCOOFF);
    if (fork() == 0) {
        sleep(3);
        tcflow(STDERR_FILENO, TCOON);
        _exit(EXIT_SUCCESS);
    }
}

// As an interactive shell starts a job, and as `timeout` starts its command.
static void start_job(void)
{
    setpgid(0, 0);
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
}

static void start_session(void)
{
    if (setsid() < 0)
        exit(EXIT_FAILURE);
}

// Makes standard input the terminal of a new session, at which a short input and then Ctrl-D have
// been typed.
static void type_input(void)
{
    char typed[256];
    int master = open_terminal();
    start_session();
    ssize_t length = read(STDIN_FILENO, typed, sizeof typed);
    dup2(open(ptsname(master), O_RDWR), STDIN_FILENO);
#ifdef TIOCSCTTY // on the BSDs, opening a terminal does not make it the controlling one
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
#endif
    if (length < 0 || write(master, typed, (size_t)length) != length || write(master, "\4", 1) != 1)
        exit(EXIT_FAILURE);
}

static void join_parents_group(void)
{
    if (setpgid(0, getpgid(getppid())) != 0)
        exit(EXIT_FAILURE);
}

static void stop_blocking(void)
{
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
}

// Passes its input on in one write that does not block, and drops whatever that write does not
// take. Node does the same for console.log(all) and then process.exit().
static void write_once(void)
{
    static char bytes[MIB];
    size_t length = fread(bytes, 1, sizeof bytes, stdin);
    fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
    if (write(STDOUT_FILENO, bytes, length) < 0)
        exit(EXIT_FAILURE);
}

static void append_to_input(void)
{
    fcntl(STDIN_FILENO, F_SETFL, O_APPEND);
}

// More than select() can watch.
static void open_many_files(void)
{
    for (int i = 0; i < 1030; i++)
        if (dup(STDIN_FILENO) < 0)
            exit(EXIT_FAILURE);
}

static void close_other_files(void)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor < FEW_FILES; descriptor++)
        close(descriptor);
}

static void refuse_other_files(void)
{
    struct stat status;
    for (int descriptor = STDERR_FILENO + 1; descriptor < FEW_FILES; descriptor++)
        if (fstat(descriptor, &status) == 0)
            exit(EXIT_FAILURE);
}

// Allows $PROCESSES in all. Root has no such limit, and so becomes a user that has no others.
static void limit_processes(void)
{
    const char *text = getenv("PROCESSES");
    rlim_t most = text ? strtoul(text, NULL, 10) : 1;
    if ((getuid() == 0 && setuid(UNUSED_USER + (uid_t)getpid() % 20000) != 0) ||
        setrlimit(RLIMIT_NPROC, &(struct rlimit){most, most}) != 0)
        exit(EXIT_FAILURE);
}

#ifdef __linux__
static double wall_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void *spin_until(void *end)
{
    while (wall_seconds() < *(double *)end)
        continue;
    return NULL;
}

// Spins for 1.5 s of the wall clock, in 16 threads that share one processor.
static void crowd_one_processor(void)
{
    enum { THREADS = 16 };
    pthread_t threads[THREADS];
    double end = wall_seconds() + 1.5;
    cpu_set_t processor;
    CPU_ZERO(&processor);
    CPU_SET((size_t)sched_getcpu(), &processor);
    if (sched_setaffinity(0, sizeof processor, &processor) != 0)
        exit(EXIT_FAILURE);
    for (size_t i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, spin_until, &end) != 0)
            exit(EXIT_FAILURE);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

// Starts a child that traces the process `traced`, as `strace -DD` does, in a group of its own.
// The tracer never lets go, and ends only if nothing has killed it within a minute.
static void start_tracer(pid_t traced)
{
    int ready[2];
    char byte;
    if (pipe(ready) == 0 && fork() == 0) {
        setpgid(0, 0);
        if (ptrace(PTRACE_SEIZE, traced, NULL, NULL) == 0 && write(ready[1], "", 1) == 1)
            sleep(60);
        _exit(EXIT_SUCCESS);
    }
    close(ready[1]);
    if (read(ready[0], &byte, 1) != 1)
        exit(EXIT_FAILURE);
}

static void trace_self(void)
{
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    start_tracer(getpid());
}

static void leave_traced_child(void)
{
    int ready[2];
    char byte;
    pid_t child = pipe(ready) == 0 ? fork() : -1;
    if (child == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
        if (write(ready[1], "", 1) == 1)
            sleep(60);
        _exit(EXIT_SUCCESS);
    }
    if (child < 0 || read(ready[0], &byte, 1) != 1)
        exit(EXIT_FAILURE);
    start_tracer(child);
}
#endif

static const struct {
    const char *name;
    void (*act)(void);
} actions[] = {
    {"stack", use_stack},
    {"memory", use_memory},
    {"endless", allocate_for_ever},
    {"ctrl-s", stop_terminal},
    {"typed", type_input},
    {"job", start_job},
    {"session", start_session},
    {"parents-group", join_parents_group},
    {"non-blocking", stop_blocking},
    {"write-once", write_once},
    {"append", append_to_input},
    {"many-files", open_many_files},
    {"close-other-files", close_other_files},
    {"refuse-other-files", refuse_other_files},
    {"few-processes", limit_processes},
#ifdef __linux__
    {"crowded", crowd_one_processor},
    {"traced", trace_self},
    {"traced-child", leave_traced_child},
#endif
};

int main(int argc, char **argv)
{
    for (size_t i = 0; argc > 2 && i < sizeof actions / sizeof *actions; i++) {
        if (strcmp(argv[1], actions[i].name) == 0) {
            actions[i].act();
            execvp(argv[2], argv + 2);
        }
    }
    return EXIT_FAILURE;
}
