// Finds, measures and kills the processes of a run: the others in the monitor's session, and the
// monitor's children. A wrapper such as `timeout` leaves the command's process group, but stays in
// the session. `setsid` leaves the session too, but the monitor adopts it once its parent is dead.
//
// Only Linux lists its processes, in /proc. Elsewhere only the command's process group is reached.
#include "process/session.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/minmax.h"

#ifdef __linux__
#include <sys/prctl.h>
#endif

// Whether a process whose parent has ended becomes the monitor's child.
static bool adopts_orphans;

void start_session(void)
{
    setsid();
#ifdef __linux__
    adopts_orphans = prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
#endif
}

static bool is_child(pid_t pid)
{
    siginfo_t info;
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

// Returns the next process of the run that /proc lists, or 0 after the last.
static pid_t next_process(DIR *processes)
{
    pid_t monitor = getpid();
    for (const struct dirent *entry = readdir(processes); entry; entry = readdir(processes)) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && pid != monitor && (getsid(pid) == monitor || is_child(pid)))
            return pid;
    }
    return 0;
}

bool signal_session(int number)
{
    bool has_reached = false;
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    for (pid_t pid = next_process(processes); pid; pid = next_process(processes))
        if (kill(pid, number) == 0) // which fails on another user's process
            has_reached = true;
    closedir(processes);
    return has_reached;
}

// The second number in a file of /proc, or 0 if the file is not there.
static uint64_t read_second_number(const char *path)
{
    char line[64];
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    bool has_line = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    return has_line ? strtoull(line + strcspn(line, " "), NULL, 10) : 0;
}

// statm starts with two counts of pages: all that are mapped, and those that are resident.
static uint64_t resident_kib(pid_t pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)pid);
    return read_second_number(path) * (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
}

// A thread's schedstat starts with two counts of nanoseconds: on a processor, and waiting for one.
// Threads wait side by side, so their waits do not add up.
static double longest_wait(pid_t pid)
{
    char path[64];
    double longest = 0;
    snprintf(path, sizeof path, "/proc/%ld/task", (long)pid);
    DIR *threads = opendir(path);
    if (!threads)
        return 0;
    for (const struct dirent *entry = readdir(threads); entry; entry = readdir(threads)) {
        long thread = strtol(entry->d_name, NULL, 10);
        snprintf(path, sizeof path, "/proc/%ld/task/%ld/schedstat", (long)pid, thread);
        longest = at_least(longest, (double)read_second_number(path) / 1e9);
    }
    closedir(threads);
    return longest;
}

struct usage measure_session(void)
{
    struct usage usage = {0};
    DIR *processes = opendir("/proc");
    if (!processes)
        return usage;
    for (pid_t pid = next_process(processes); pid; pid = next_process(processes)) {
        uint64_t kib = resident_kib(pid);
        if (kib > usage.kib)
            usage.kib = kib;
        usage.seconds_waited = at_least(usage.seconds_waited, longest_wait(pid));
    }
    closedir(processes);
    return usage;
}

// The command whose end is awaited.
struct awaited {
    pid_t pid;
    bool is_reaped;
    int status;
};

// Reaps every child that has ended, and returns whether the monitor has any child left.
static bool reap_children(struct awaited *command)
{
    for (;;) {
        int status;
        pid_t pid = waitpid(-1, &status, WNOHANG);
        if (pid <= 0)
            return pid == 0;
        if (pid == command->pid) {
            command->is_reaped = true;
            command->status = status;
        }
    }
}

// A process may fork just before it is killed, so the loop goes on until no process is left. No
// wait here may block, because a dead process cannot be reaped until its tracer, such as strace,
// lets go.
int kill_run(pid_t command)
{
    enum { MOST_TRIES = 500, NANOSECONDS_BETWEEN = 1000000 };
    struct awaited awaited = {.pid = command};
    kill(-command, SIGKILL);
    kill(command, SIGKILL); // in case it has left its group
    for (int i = 0; i < MOST_TRIES; i++) {
        bool has_children = reap_children(&awaited);
        // If orphans are adopted, each survivor descends from a child of the monitor. So with no
        // child left, /proc need not be read.
        if (adopts_orphans && !has_children)
            break;
        bool has_survivors = signal_session(SIGKILL);
        if (awaited.is_reaped && !has_survivors)
            break;
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN}, NULL);
    }
    return awaited.status;
}
