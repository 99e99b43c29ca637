// Starts the solution, measures it, and makes sure that it dies.
//
//     judge --- launcher --- monitor --- solution
//
// A child's peak memory is never reported as less than its parent's size at the fork. So solutions
// descend from a launcher, which was forked while the judge was still small. For each run it forks
// a monitor, whose only child is the solution, so that getrusage speaks of that run alone.
//
// The monitor kills the solution when its socket to the judge closes, however the judge has ended.
#include "process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/output.h"

enum { JUDGES_STACK = 256 << 20 };

#ifdef __APPLE__
enum { MAXRSS_PER_KIB = 1024 };
#else
enum { MAXRSS_PER_KIB = 1 };
#endif

static _Noreturn void send_outcome(int control, struct outcome outcome)
{
    _exit(!write_all(control, (const char *)&outcome, sizeof outcome));
}

static void raise_stack_limit(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < JUDGES_STACK) {
        stack.rlim_cur = stack.rlim_max < JUDGES_STACK ? stack.rlim_max : JUDGES_STACK;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

static _Noreturn void become_solution(int control, char **command)
{
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); // shrinking a crash would dump hundreds
    raise_stack_limit();
    fcntl(control, F_SETFD, FD_CLOEXEC);
    execvp(command[0], command);
    send_outcome(control, (struct outcome){NOT_STARTED, errno, 0});
}

// Leaves the child a zombie, so that its group's number cannot pass to a stranger before the kill.
static bool has_ended(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid &&
           info.si_code != CLD_STOPPED;
}

// Passes the judge's signals on, until the solution ends or the judge hangs up.
static void wait_for_end(pid_t pid, int control)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    while (!has_ended(pid)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET((unsigned)control, &readable);
        if (pselect(control + 1, &readable, NULL, NULL, NULL, &all_but_child) <= 0)
            continue;
        unsigned char number;
        if (read(control, &number, 1) != 1)
            return;
        kill(-pid, number);
    }
}

static _Noreturn void become_monitor(int control, char **command)
{
    pid_t pid = fork();
    if (pid == 0)
        become_solution(control, command);
    if (pid < 0)
        send_outcome(control, (struct outcome){NOT_STARTED, errno, 0});
    setpgid(pid, pid); // whichever of the two gets there first
    wait_for_end(pid, control);
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); // in case it has left the group

    int status = 0;
    struct rusage usage;
    waitpid(pid, &status, 0);
    getrusage(RUSAGE_CHILDREN, &usage);
    send_outcome(control, (struct outcome){
                              .ending = WIFEXITED(status) ? EXITED : SIGNALLED,
                              .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                              .peak_kib = usage.ru_maxrss / MAXRSS_PER_KIB,
                          });
}

// Descriptors travel over a socket beside one byte of ordinary data.
struct envelope {
    struct msghdr message;
    struct iovec data;
    char byte;
    _Alignas(struct cmsghdr) unsigned char descriptors[64];
};

static struct cmsghdr *prepare(struct envelope *envelope)
{
    *envelope = (struct envelope){.data = {&envelope->byte, 1}};
    envelope->message.msg_iov = &envelope->data;
    envelope->message.msg_iovlen = 1;
    envelope->message.msg_control = envelope->descriptors;
    struct cmsghdr *header = envelope->message.msg_control;
    unsigned char *end = CMSG_DATA(header) + CHANNELS * sizeof(int);
    envelope->message.msg_controllen = header->cmsg_len = (socklen_t)(end - envelope->descriptors);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    return header;
}

bool launch(const struct launcher *launcher, const int channels[static CHANNELS])
{
    struct envelope envelope;
    memcpy(CMSG_DATA(prepare(&envelope)), channels, CHANNELS * sizeof(int));
    return sendmsg(launcher->socket, &envelope.message, 0) == 1;
}

static bool receive(int socket, int channels[static CHANNELS])
{
    struct envelope envelope;
    struct cmsghdr *header = prepare(&envelope);
    bool is_whole = recvmsg(socket, &envelope.message, 0) == 1 && !envelope.message.msg_flags;
    memcpy(channels, CMSG_DATA(header), CHANNELS * sizeof(int));
    return is_whole;
}

static void interrupt_wait(int number)
{
    (void)number;
}

static _Noreturn void become_launcher(int socket, char **command)
{
    // A signal meant for the judge must not end the monitor before it has killed the solution.
    struct sigaction on_child = {.sa_handler = interrupt_wait};
    sigfillset(&on_child.sa_mask);
    sigprocmask(SIG_SETMASK, &on_child.sa_mask, NULL);
    sigaction(SIGCHLD, &on_child, NULL);
    setpgid(0, 0);

    // New descriptors take the lowest free numbers, so a run's first three will be 0, 1 and 2.
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        close(descriptor);

    // Each monitor is forked before it is needed, while the judge is busy with the last output.
    for (int status = 0; status == 0;) {
        int channels[CHANNELS];
        if (fork() == 0) {
            if (!receive(socket, channels))
                _exit(EXIT_FAILURE); // the judge has finished
            close(socket);
            become_monitor(channels[CONTROL], command);
        }
        if (wait(&status) < 0)
            break;
    }
    _exit(EXIT_SUCCESS);
}

bool start_launcher(struct launcher *launcher, char **command, struct error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail(error, "cannot make a socket: %s", strerror(errno));
    *launcher = (struct launcher){command[0], fork(), ends[0]};
    if (launcher->pid < 0)
        return fail(error, "cannot start a process: %s", strerror(errno));
    if (launcher->pid == 0) {
        close(ends[0]);
        become_launcher(ends[1], command);
    }
    close(ends[1]);
    return true;
}

void stop_launcher(struct launcher *launcher)
{
    if (launcher->pid > 0) {
        close(launcher->socket);
        waitpid(launcher->pid, NULL, 0);
    }
}
