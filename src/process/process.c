// One run of the solution, as the judge sees it: give it the input, time it, collect its outputs.
#include "process/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/terminal.h"

enum {
    POLL_MILLISECONDS = 5,
    CHUNK = 1 << 16,
    LAST_READS = 64,       // a process that has left the group could keep the pipes full for ever
    ERRORS_KEPT = 1 << 19, // more than the deepest stack trace
};

// These are blocked during a run, so that the solution can be stopped before the judge is.
static const int job_signals[] = {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT};

// The input is a file, as at a real judge, so a solution may seek in it, map it or ignore it.
static bool open_input(const struct text *input, int *descriptor, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    char path[4096];
    snprintf(path, sizeof path, "%s/judge-XXXXXX", folder);
    *descriptor = mkstemp(path);
    if (*descriptor < 0 || unlink(path) != 0 ||
        !write_all(*descriptor, input->bytes, input->length))
        return fail(error, "cannot make a file in %s: %s; set TMPDIR to another folder", folder,
                    strerror(errno));
    lseek(*descriptor, 0, SEEK_SET);
    return true;
}

static bool open_channels(int *ours, int *theirs, struct error *error)
{
    for (size_t i = OUTPUT; i < CHANNELS; i++) {
        int ends[2];
        if ((i == CONTROL ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
            return fail(error, "cannot make a pipe: %s", strerror(errno));
        ours[i] = ends[0];
        theirs[i] = ends[1];
    }
    return true;
}

static void close_channels(const int *channels)
{
    for (size_t i = 0; i < CHANNELS; i++)
        if (channels[i] >= 0)
            close(channels[i]);
}

static bool read_chunk(int descriptor, struct text *text)
{
    ssize_t length = read(descriptor, text_reserve(text, CHUNK), CHUNK);
    text->length += length > 0 ? (size_t)length : 0;
    return length > 0;
}

// Takes what the two outputs have, after waiting for them or the outcome. Returns a bit for each
// channel that had something.
static unsigned collect(const int *channels, struct run *run, int milliseconds)
{
    struct pollfd polled[CHANNELS];
    for (size_t i = 0; i < CHANNELS; i++)
        polled[i] = (struct pollfd){.fd = channels[i], .events = POLLIN};
    poll(polled, CHANNELS, milliseconds);

    unsigned ready = polled[CONTROL].revents ? 1U << CONTROL : 0;
    if (polled[OUTPUT].revents && read_chunk(channels[OUTPUT], &run->output))
        ready |= 1U << OUTPUT;
    if (polled[ERRORS].revents && read_chunk(channels[ERRORS], &run->errors))
        ready |= 1U << ERRORS;
    if (run->errors.length > (size_t)2 * ERRORS_KEPT) {
        memmove(run->errors.bytes, run->errors.bytes + run->errors.length - ERRORS_KEPT,
                ERRORS_KEPT);
        run->errors.length = ERRORS_KEPT;
    }
    return ready;
}

static void mask_job_signals(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(job_signals); i++)
        sigaddset(&set, job_signals[i]);
    sigprocmask(how, &set, NULL);
}

// Lets a waiting signal stop or end the judge, and returns whether there was one.
static bool obey_job_signal(int control)
{
    sigset_t pending;
    sigpending(&pending);
    bool has_signal = false;
    for (size_t i = 0; i < COUNT_OF(job_signals); i++)
        has_signal |= sigismember(&pending, job_signals[i]) == 1;
    if (has_signal) {
        write_all(control, &(char){SIGSTOP}, 1);
        erase_progress();
        mask_job_signals(SIG_UNBLOCK); // after Ctrl-Z, this returns only once the user resumes
        mask_job_signals(SIG_BLOCK);
        write_all(control, &(char){SIGCONT}, 1);
    }
    return has_signal;
}

// Returns whether the solution ended by itself.
static bool watch(const int *channels, const struct request *request, struct run *run)
{
    double before = seconds_now();
    while (run->seconds <= request->time_limit && run->output.length <= request->output_limit) {
        bool has_ended = collect(channels, run, POLL_MILLISECONDS) >> CONTROL;
        show_progress("%s", request->activity);
        double now = seconds_now();
        if (obey_job_signal(channels[CONTROL]))
            now = seconds_now(); // time spent suspended does not count
        else
            run->seconds += now - before;
        before = now;
        if (has_ended)
            return true;
    }
    return false;
}

static bool finish(const struct launcher *launcher, const int *channels,
                   const struct request *request, struct run *run, struct error *error)
{
    mask_job_signals(SIG_BLOCK);
    bool has_ended = watch(channels, request, run);
    shutdown(channels[CONTROL], SHUT_WR);
    mask_job_signals(SIG_UNBLOCK);

    if (read(channels[CONTROL], &run->outcome, sizeof run->outcome) != sizeof run->outcome)
        return fail(error, "lost the process that was watching %s", launcher->program);
    if (run->outcome.ending == NOT_STARTED)
        return fail(error, "cannot start %s: %s", launcher->program, strerror(run->outcome.code));
    for (int i = 0; i < LAST_READS && collect(channels, run, 0) & ~(1U << CONTROL); i++)
        continue;
    if (run->output.length > request->output_limit)
        run->outcome.ending = FLOODED;
    else if (!has_ended)
        run->outcome.ending = TIMED_OUT;
    return true;
}

bool run_solution(const struct launcher *launcher, const struct request *request, struct run *run,
                  struct error *error)
{
    int ours[CHANNELS] = {-1, -1, -1, -1}, theirs[CHANNELS] = {-1, -1, -1, -1};
    run->output.length = run->errors.length = 0;
    run->seconds = 0;
    bool has_started = open_input(request->input, &theirs[INPUT], error) &&
                       open_channels(ours, theirs, error) &&
                       (launch(launcher, theirs) ||
                        fail(error, "cannot start %s: %s", launcher->program, strerror(errno)));
    close_channels(theirs);
    bool has_run = has_started && finish(launcher, ours, request, run, error);
    close_channels(ours);
    return has_run;
}
