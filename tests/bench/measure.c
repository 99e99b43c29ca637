// measure COMMAND [ARG...]: runs it, and then prints its CPU seconds and its peak KiB of memory on
// standard error. Fails if the command does, or takes more than a minute of CPU time.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { MAXRSS_PER_KIB = 1024 }; // macOS counts in bytes
#else
enum { MAXRSS_PER_KIB = 1 };
#endif

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv)
{
    setrlimit(RLIMIT_CPU, &(struct rlimit){60, 60});
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        execv(argv[1], argv + 1);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage used;
    if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &used) < 0)
        return EXIT_FAILURE;
    fprintf(stderr, "\n%.6f %ld\n", seconds(used.ru_utime) + seconds(used.ru_stime),
            used.ru_maxrss / MAXRSS_PER_KIB);
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
