// What every run does first and last: read the flags, and show the error and the exit status.
#include "cli/job.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/terminal.h"

// A file opened later would take the number of a closed standard descriptor, and be mistaken for
// it. /dev/null, opened the wrong way round, holds the number and still fails when it is used.
static void reserve_standard_descriptors(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool job_start(struct job *job, const struct program *program, char **argv)
{
    *job = (struct job){.program = program};
    program_name = program->name;
    reserve_standard_descriptors();
    detect_terminal();

    // A write that fails is to end in an exit status, not in a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (!parse_options(&job->options, &program->syntax, *argv ? argv + 1 : argv, &job->error))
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
    if (reader->typed) // the wait is the user's own
        terminal.shows_progress = false;
    return opened;
}

void job_close(struct job *job, struct reader *reader)
{
    if (!failed(&job->error))
        show_error(&reader->note);
    if (job->error.status == STATUS_BAD_INPUT) {
        struct format_clues clues = read_format_clues(reader);
        job->program->guess_format(job, &clues);
    }
    reader_close(reader);
}

int job_finish(struct job *job)
{
    erase_progress();
    flush_output();
    show_error(&job->error);
    return (int)(failed(&job->error) ? job->error.status : job->status);
}
