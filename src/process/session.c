// Finds the processes of a run: those in the monitor's session, apart from the monitor itself. A
// wrapper such as `timeout` leaves the command's process group, but it stays in the session.
//
// Only Linux lists its processes, in /proc. Elsewhere these functions find none.
#include "process/monitor.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The file starts with two counts of pages: all that are mapped, and those that are resident.
static uint64_t resident_kib(pid_t pid)
{
    char path[64], line[64];
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)pid);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    const char *second = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    return second ? strtoull(second, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) / 1024 : 0;
}

uint64_t signal_session(int number)
{
    uint64_t largest = 0;
    pid_t monitor = getpid();
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid <= 0 || pid == monitor || getsid(pid) != monitor)
            continue;
        uint64_t kib = resident_kib(pid);
        largest = kib > largest ? kib : largest;
        kill(pid, number);
    }
    closedir(processes);
    return largest;
}
