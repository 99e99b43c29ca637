// The runner: hands each input to a monitor, waits for the result, and passes Ctrl-Z on.
#include "process/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"
#include "process/channel.h"
#include "process/launcher.h"
#include "process/run_files.h"

enum { PROGRESS_MILLISECONDS = 100 };

// A copy of runner->socket, since a signal handler takes no arguments of ours.
static volatile sig_atomic_t socket_for_signals = -1;

static const char *_Atomic result_so_far; // or NULL

void set_result_so_far(const char *result)
{
    result_so_far = result;
}

// Is safe in a signal handler.
static void show_result_so_far(void)
{
    static const char rest[] = "; interrupted before the report.\n";
    const char *result = result_so_far;
    if (result && write_all(STDERR_FILENO, result, strlen(result)))
        write_all(STDERR_FILENO, rest, strlen(rest));
}

static bool send_request(int socket, struct request request)
{
    return write_all(socket, (const char *)&request, sizeof request);
}

static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

// Pauses the command, and then lets the signal stop or end the judge as it usually would.
static void pause_and_raise(int number)
{
    int saved_errno = errno;
    catch_signal(number, SIG_DFL);
    send_request((int)socket_for_signals, (struct request){.action = REQUEST_PAUSE});
    erase_progress();
    if (number == SIGINT)
        show_result_so_far();
    raise(number); // after Ctrl-Z, this returns once the user resumes the judge
    catch_signal(number, pause_and_raise);
    send_request((int)socket_for_signals, (struct request){.action = REQUEST_RESUME});
    errno = saved_errno;
}

// Catches Ctrl-C, Ctrl-Z and the other signals of a terminal, unless they are being ignored.
static void catch_job_signals(int socket)
{
    static const int numbers[] = {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU};
    socket_for_signals = socket;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        bool was_ignored = signal(numbers[i], SIG_IGN) == SIG_IGN;
        if (!was_ignored)
            catch_signal(numbers[i], pause_and_raise);
    }
}

bool start_runner(struct runner *runner, char **words, struct error *error)
{
    int ends[2];
    *runner = (struct runner){.activity = "testing"};
    if (!find_command(&runner->command, words, error))
        return false;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail_to_start(&runner->command, errno, error);
    runner->launcher = fork();
    if (runner->launcher < 0)
        return fail_to_start(&runner->command, errno, error);
    if (runner->launcher == 0) {
        close(ends[0]);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        become_launcher(ends[1], &runner->command);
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
        waitpid(runner->launcher, NULL, 0);
    }
}

// A write fails only if there is no monitor. The launcher's answer then says why.
static void request_run(int socket, const struct text *input, struct limits limits)
{
    struct request request = {
        .action = REQUEST_RUN, .limits = limits, .input_length = input->length};
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before); // or Ctrl-Z would put its request inside the input
    send_request(socket, request);
    write_all(socket, input->bytes, input->length);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

// `text` was copied from the monitor, so its length is right but its pointer is of no use here.
static bool receive_text(int socket, struct text *text)
{
    size_t length = text->length;
    *text = (struct text){0};
    bool is_whole = receive(socket, text_reserve(text, length), length);
    text->length = length;
    return is_whole;
}

// Waits for the monitor's answer, and draws the progress line meanwhile.
static bool receive_run(const struct runner *runner, struct run *run)
{
    struct run sent;
    struct pollfd answer = {.fd = runner->socket, .events = POLLIN};
    const char *result = result_so_far;
    do
        show_progress("%s%s%s: run %" PRIu64, result ? result : "", result ? "; " : "",
                      runner->activity, runner->runs);
    while (poll(&answer, 1, PROGRESS_MILLISECONDS) <= 0);
    if (!receive(runner->socket, &sent, sizeof sent))
        return false;
    text_free(&run->output);
    text_free(&run->errors);
    *run = sent;
    // Both calls are made whatever the first returns, since each replaces a useless pointer.
    bool is_output_whole = receive_text(runner->socket, &run->output);
    bool is_errors_whole = receive_text(runner->socket, &run->errors);
    return is_output_whole && is_errors_whole;
}

bool run_command(struct runner *runner, const struct text *input, struct limits limits,
                 struct run *run, struct error *error)
{
    runner->runs++;
    // The runner stays marked as broken if the monitor is lost, or the command cannot start.
    runner->is_broken = true;
    request_run(runner->socket, input, limits);
    if (!receive_run(runner, run))
        return fail(error, "lost the process that was watching %s", runner->command.words[0]);
    if (run->ending == NOT_STARTED)
        return fail_to_start(&runner->command, run->code, error);
    runner->is_broken = false;
    if (run->ending == NO_TEMPORARY_FILE) // a smaller input may still fit
        return fail(
            error, "cannot write a file in %s: %s; %s", temporary_folder(), strerror(run->code),
            run->code == EFBIG ? "raise the limit with ulimit -f" : "set TMPDIR to another folder");
    runner->seconds += run->seconds;
    if (run->output.length > 0)
        runner->has_had_output = true;
    return true;
}

double runner_clock(const struct runner *runner)
{
    return runner->seconds + (double)clock() / CLOCKS_PER_SEC;
}
