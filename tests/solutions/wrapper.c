// Does one thing to its own process, and then becomes a command:
//     wrapper stack|memory|endless|job|non-blocking|ctrl-s COMMAND [ARG...]
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { PAGE = 4096, MIB = 1 << 20, BIG_ARRAY = 10 * MIB, BIG_TABLE = 100 * MIB };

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

// Endless, but for a bound that spares the machine if nothing stops it.
static void allocate_for_ever(void)
{
    static char *blocks[1024];
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks && (blocks[i] = malloc(MIB)); i++)
        touch(blocks[i], MIB);
    pause();
}

// Makes standard error a terminal whose output is stopped for three seconds, as by Ctrl-S.
static void stop_terminal(void)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        exit(EXIT_FAILURE);
    dup2(open(ptsname(master), O_RDWR | O_NOCTTY), STDERR_FILENO);
    tcflow(STDERR_FILENO, TCOOFF);
    if (fork() == 0) {
        sleep(3);
        tcflow(STDERR_FILENO, TCOON);
        _exit(EXIT_SUCCESS);
    }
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
    if (strcmp(argv[1], "endless") == 0)
        allocate_for_ever();
    if (strcmp(argv[1], "ctrl-s") == 0)
        stop_terminal();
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
