// Does one thing to its own process, and then becomes a command:
//     wrapper stack|memory|job|non-blocking COMMAND [ARG...]
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAGE = 4096, BIG_ARRAY = 10 << 20, BIG_TABLE = 100 << 20 };

static void touch(volatile char *bytes, size_t size)
{
    for (size_t at = size; at > 0; at -= PAGE)
        bytes[at - 1] = 1;
}

static void use_stack(void)
{
    volatile char array[BIG_ARRAY];
    touch(array, sizeof array);
}

int main(int argc, char **argv)
{
    static char table[BIG_TABLE];
    if (argc < 3)
        return EXIT_FAILURE;
    void (*volatile on_stack)(void) = use_stack; // so that it is not inlined into every run
    if (strcmp(argv[1], "stack") == 0)
        on_stack();
    if (strcmp(argv[1], "memory") == 0)
        touch(table, sizeof table);
    if (strcmp(argv[1], "job") == 0) { // as an interactive shell starts one
        setpgid(0, 0);
        signal(SIGHUP, SIG_DFL);
        signal(SIGINT, SIG_DFL);
        signal(SIGTSTP, SIG_DFL);
    }
    for (int descriptor = 0; descriptor < 2 && strcmp(argv[1], "non-blocking") == 0; descriptor++)
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    execvp(argv[2], argv + 2);
    return EXIT_FAILURE;
}
