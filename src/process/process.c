// The runner: hands each input to a monitor, waits for the result, and passes Ctrl-Z on.
#include "process/monitor.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum { PROGRESS_MILLISECONDS = 100 };

static volatile sig_atomic_t socket_for_signals = -1;

static bool send_order(int socket, struct order order)
{
    return write_all(socket, (const char *)&order, sizeof order);
}

static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

// Pauses the command, and then lets the signal stop or end us as it usually would.
static void pause_and_obey(int number)
{
    int saved_errno = errno;
    catch_signal(number, SIG_DFL);
    send_order(socket_for_signals, (struct order){.kind = ORDER_PAUSE});
    erase_progress();
    raise(number); // after Ctrl-Z, this returns once the user resumes us
    catch_signal(number, pause_and_obey);
    send_order(socket_for_signals, (struct order){.kind = ORDER_RESUME});
    errno = saved_errno;
}

static void catch_job_signals(int socket)
{
    static const int numbers[] = {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU};
    socket_for_signals = socket;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (signal(numbers[i], SIG_IGN) != SIG_IGN)
            catch_signal(numbers[i], pause_and_obey);
}

// The input is a file, as at a real judge, so a command may seek in it, map it or ignore it.
static bool open_input(struct runner *runner, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/judge-XXXXXX", folder);
    runner->input = mkstemp(path);
    return (runner->input >= 0 && unlink(path) == 0) ||
           fail(error, "cannot make a file in %s: %s; set TMPDIR to another folder", folder,
                strerror(errno));
}

bool start_runner(struct runner *runner, char **words, struct error *error)
{
    int ends[2];
    *runner = (struct runner){.activity = "testing"};
    if (!find_command(&runner->command, words, error) || !open_input(runner, error))
        return false;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 || (runner->launcher = fork()) < 0)
        return fail(error, "cannot start a process: %s", strerror(errno));
    if (runner->launcher == 0) {
        close(ends[0]);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        become_launcher(ends[1], runner->input, &runner->command);
    }
    close(ends[1]);
    runner->socket = ends[0];
    catch_job_signals(runner->socket);
    return true;
}

void stop_runner(struct runner *runner)
{
    if (runner->launcher > 0) {
        socket_for_signals = -1;
        close(runner->socket);
        close(runner->input);
        waitpid(runner->launcher, NULL, 0);
    }
}

static bool write_input(int file, const struct text *input)
{
    return lseek(file, 0, SEEK_SET) == 0 && write_all(file, input->bytes, input->length) &&
           ftruncate(file, (off_t)input->length) == 0 && lseek(file, 0, SEEK_SET) == 0;
}

// The text comes with its length, and with a pointer that means nothing in this process.
static bool receive_text(int socket, struct text *text)
{
    size_t length = text->length;
    *text = (struct text){0};
    bool is_whole = receive(socket, text_reserve(text, length), length);
    text->length = length;
    return is_whole;
}

static bool receive_run(const struct runner *runner, struct run *run)
{
    struct run sent;
    struct pollfd answer = {.fd = runner->socket, .events = POLLIN};
    do
        show_progress("%s: run %" PRIu64, runner->activity, runner->runs);
    while (poll(&answer, 1, PROGRESS_MILLISECONDS) <= 0);
    if (!receive(runner->socket, &sent, sizeof sent))
        return false;
    text_free(&run->output);
    text_free(&run->errors);
    *run = sent;
    bool has_output = receive_text(runner->socket, &run->output);
    return receive_text(runner->socket, &run->errors) && has_output;
}

bool run_command(struct runner *runner, const struct text *input, struct limits limits,
                 struct run *run, struct error *error)
{
    runner->runs++;
    runner->is_broken = true;
    if (!write_input(runner->input, input))
        return fail(error, "cannot write a temporary file: %s; set TMPDIR to another folder",
                    strerror(errno));
    if (!send_order(runner->socket, (struct order){ORDER_RUN, limits}) || !receive_run(runner, run))
        return fail(error, "lost the process that was watching %s", runner->command.words[0]);
    if (run->ending == NOT_STARTED)
        return fail_to_start(&runner->command, run->code, error);
    runner->seconds += run->seconds;
    runner->is_broken = false;
    return true;
}

double runner_clock(const struct runner *runner)
{
    return runner->seconds + (double)clock() / CLOCKS_PER_SEC;
}
