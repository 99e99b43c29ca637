#include "cli/job.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/version.h"

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

bool job_start(struct job *job, const struct program *program, char **argv)
{
    memset(job, 0, offsetof(struct job, reader));
    job->program = program;
    job->out = text_to_file(STDOUT_FILENO, "standard output", &job->error);
    job->out.progress = &job->progress;
    job->colour = wants_colour();
    progress_start(&job->progress);

    // A write that fails is to end in an exit status, not in a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (!parse_options(&job->options, program, *argv ? argv + 1 : argv, &job->error))
        return job_misused(job);
    if (job->options.mode == MODE_HELP)
        print_help(program, &job->out);
    if (job->options.mode == MODE_VERSION)
        text_print(&job->out, "%s " RELEASE "\n", program->name);
    return job->options.mode & EVERY_MODE;
}

bool job_misused(struct job *job)
{
    add_advice(&job->error, "see %s --help", job->program->name);
    return false;
}

bool job_open_file(struct job *job)
{
    job->is_reading = true;
    bool opened = reader_open(&job->reader, job->options.file, &job->error);
    job->reader.answers = &job->out;
    if (job->reader.typed) // the wait is the user's own
        job->progress.enabled = false;
    return opened;
}

static void finish_reading(struct job *job)
{
    if (!failed(&job->error))
        show_error(&job->reader.note, job->program->name);
    if (job->error.status == STATUS_BAD_INPUT) {
        struct format_clues format_clues = read_format_clues(&job->reader);
        job->program->advise(&format_clues, &job->options, &job->error);
    }
    reader_close(&job->reader);
}

int job_finish(struct job *job)
{
    progress_erase(&job->progress);
    text_flush(&job->out);
    text_free(&job->out);
    if (job->is_reading)
        finish_reading(job);
    show_error(&job->error, job->program->name);
    if (failed(&job->error))
        return (int)job->error.status;
    return job->found_wrong ? STATUS_WRONG : STATUS_OK;
}
