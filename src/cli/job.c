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
    job->out = text_to_file(STDOUT_FILENO, "standard output", &job->fault);
    job->out.progress = &job->progress;
    job->colour = wants_colour();
    progress_start(&job->progress);

    // A write that fails is to end in an exit status, not in a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (!parse_options(&job->options, program, *argv ? argv + 1 : argv, &job->fault))
        return job_misused(job);
    if (job->options.mode == MODE_HELP)
        print_help(program, &job->out);
    if (job->options.mode == MODE_VERSION)
        text_print(&job->out, "%s " RELEASE "\n", program->name);
    return job->options.mode & EVERY_MODE;
}

bool job_misused(struct job *job)
{
    fault_advise(&job->fault, "see %s --help", job->program->name);
    return false;
}

bool job_open_file(struct job *job)
{
    job->is_reading = true;
    bool opened = reader_open(&job->reader, job->options.file, &job->fault);
    job->reader.answers = &job->out;
    if (job->reader.typed) // the wait is the user's own
        job->progress.enabled = false;
    return opened;
}

static void finish_reading(struct job *job)
{
    if (!failed(&job->fault))
        fault_print(&job->reader.note, job->program->name);
    if (job->fault.status == STATUS_BAD_INPUT) {
        struct shape shape = shape_of_opening(&job->reader);
        job->program->advise(&shape, &job->options, &job->fault);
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
    fault_print(&job->fault, job->program->name);
    if (failed(&job->fault))
        return (int)job->fault.status;
    return job->found_wrong ? STATUS_WRONG : STATUS_OK;
}
