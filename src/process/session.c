// Finds and kills the processes of a run, which are all those in the monitor's session but the
// monitor itself. A wrapper such as `timeout` leaves the command's process group, but
// stays in the session.
//
// Only Linux lists its processes, in /proc. Elsewhere only the command's process group is reached.
#include "process/session.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

// /proc/PID/statm starts with two counts of pages: all that are mapped, and
// those that are resident.
static uint64_t resident_kib(pid_t pid)
{
    char path[64], line[64];
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)pid);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    bool has_line = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (!has_line)
        return 0;
    const char *second_count = line + strcspn(line, " ");
    uint64_t pages = strtoull(second_count, NULL, 10);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
}

uint64_t signal_session(int number)
{
    uint64_t largest = 0;
    pid_t monitor = getpid();
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    for (const struct dirent *entry = readdir(processes); entry; entry = readdir(processes)) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        bool is_of_run = pid > 0 && pid != monitor && getsid(pid) == monitor;
        if (!is_of_run)
            continue;
        uint64_t kib = resident_kib(pid);
        if (kib == 0)
            kib = 1;                              // a zombie has no size, but is still there
        bool is_reached = kill(pid, number) == 0; // kill fails on another user's process
        if (is_reached && kib > largest)
            largest = kib;
    }
    closedir(processes);
    return largest;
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
        bool has_survivors = signal_session(SIGKILL) > 0;
        if (awaited.is_reaped && !has_survivors)
            break;
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN}, NULL);
    }
    return awaited.status;
}
