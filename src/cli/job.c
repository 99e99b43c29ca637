// What every run does first and last: read the flags, and show the error and the exit status.
#include "cli/job.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/output.h"
#include "base/terminal.h"

// If standard input, output or error is closed, the next file to be opened would take its number
// and be mistaken for it. So /dev/null takes the number. It is opened in the wrong direction, so
// that using the descriptor still fails.
static void reserve_standard_descriptors(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool job_start(struct job *job, const struct program *program, char **argv)
{
    program_name = program->name;
    *job = (struct job){.program = program, .argv = argv};
    reserve_standard_descriptors();
    detect_terminal();

    // A write that fails is to end in an exit status, not in a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (!parse_options(&job->options, &program->syntax, argv + 1, &job->error))
        return job_misused(job);
    if (job->options.mode == MODE_HELP)
        print_help(&program->syntax, &standard_output);
    if (job->options.mode == MODE_VERSION)
        text_print(&standard_output, "%s " RELEASE "\n", program->name);
    return job->options.mode & EVERY_MODE;
}

bool job_misused(struct job *job)
{
    add_advice(&job->error, "see %s --help", job->program->name);
    return false;
}

bool job_open(struct job *job, struct reader *reader, const char *path)
{
    bool opened = reader_open(reader, path, &job->error);
    if (reader->source.is_typed) // no progress line while the user types
        terminal.shows_progress = false;
    return opened;
}

void job_close(struct job *job, struct reader *reader)
{
    bool is_refused = job->error.status == STATUS_BAD_INPUT;
    if (is_refused && !reader->has_read_case)
        job->program->guess_format(job, reader);
    if (!is_refused && reader->note)
        show_note(reader->source.name, reader->note_at, reader->note);
    reader_close(reader);
}

void job_add_status(struct job *job, enum status status)
{
    static const int severity[] = {
        [STATUS_OK] = 0, [STATUS_WRONG] = 1, [STATUS_BAD_INPUT] = 2, [STATUS_TROUBLE] = 3};
    if (severity[status] > severity[job->status])
        job->status = status;
}

void job_show_error(struct job *job)
{
    show_error(&job->error);
    job_add_status(job, job->error.status);
    job->error.status = STATUS_OK;
}

int job_finish(struct job *job)
{
    erase_progress();
    flush_output();
    job_show_error(job);
    free(job->options.paths);
    return (int)job->status;
}
