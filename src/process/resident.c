// Measures the resident memory of a command, while it runs and after it has ended.
#include "process/monitor.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
enum { MAXRSS_PER_KIB = 1024 };
#else
enum { MAXRSS_PER_KIB = 1 };
#endif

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

uint64_t largest_kib_in(pid_t group)
{
    uint64_t largest = 0;
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        uint64_t kib = pid > 0 && getpgid(pid) == group ? resident_kib(pid) : 0;
        largest = kib > largest ? kib : largest;
    }
    closedir(processes);
    return largest;
}

uint64_t peak_kib_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (uint64_t)usage.ru_maxrss / MAXRSS_PER_KIB;
}
