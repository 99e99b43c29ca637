// Goes through the files of a set, and reports a line for each.
#include "cli/sets.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/output.h"
#include "base/style.h"
#include "base/terminal.h"
#include "cli/find_files.h"
#include "cli/report.h"

static const char not_tested[] = "Not tested";

struct file_set list_inputs(struct job *job)
{
    const struct options *options = &job->options;
    struct file_set set = {.is_listed = options->path_count > 1};
    if (!options->path_count)
        add_path(job, &set, "-");
    for (size_t i = 0; i < options->path_count; i++)
        add_path(job, &set, options->paths[i]);
    return set;
}

void file_set_free(struct file_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->files[i].path);
        text_free(&set->files[i].remarks);
    }
    free(set->files);
}

struct test_file *next_file(struct job *job, struct file_set *set)
{
    if (set->next > 0 && failed(&job->error))
        set->files[set->next - 1].is_untested = true;
    job_show_error(job);
    while (set->next < set->count) {
        struct test_file *file = &set->files[set->next++];
        snprintf(set->activity, sizeof set->activity, "file %zu of %zu", set->next, set->count);
        show_progress("%s", set->activity);
        if (!file->is_untested)
            return file;
    }
    return NULL;
}

static bool has_failed(const struct test_file *file)
{
    return !file->is_untested && file->verdict != ACCEPTED;
}

const struct test_file *first_failure(const struct file_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        if (has_failed(&set->files[i]))
            return &set->files[i];
    return NULL;
}

void remark_on_answer_file(struct test_file *file, const char *path, const char *remark)
{
    const char *slash = strrchr(path, '/');
    text_put(&file->remarks, "; ");
    put_escaped(&file->remarks, slash ? slash + 1 : path);
    text_print(&file->remarks, " %s", remark);
}

void remark_on_wrong_answers(struct test_file *file, const char *path,
                             const struct comparison *comparison)
{
    remark_on_answer_file(file, path, "differs from the right answers");
    if (comparison->right_with_other_flags) {
        text_put(&file->remarks, ". ");
        put_other_flags(&file->remarks, comparison);
    }
}

void put_set_verdict(struct text *out, const struct file_set *set)
{
    size_t failures = 0, untested = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (set->files[i].is_untested)
            untested++;
        if (has_failed(&set->files[i]))
            failures++;
    }
    size_t tested = set->count - untested;
    if (untested && !failures)
        put_styled(out, STYLE_BAD, not_tested);
    else
        put_verdict(out, failures ? first_failure(set)->verdict : ACCEPTED);
    if (!tested)
        text_put(out, ": no file could be tested");
    else if (failures)
        text_print(out, ": %zu of %zu file%s failed", failures, tested, plural(tested));
    else if (tested > 1 && !untested)
        text_print(out, ": all %zu files passed", tested);
    else
        text_print(out, ": %zu file%s passed", tested, plural(tested));
    if (tested && untested)
        text_print(out, ", and %zu more could not be tested", untested);
    text_put(out, ".\n");
}

static void put_file_line(struct text *out, const struct test_file *file, bool has_figures)
{
    const char *verdict = file->is_untested ? not_tested : verdict_names[file->verdict];
    int padding = (int)(strlen(verdict_names[MEMORY_LIMIT_EXCEEDED]) - strlen(verdict)) + 2;
    put_styled(out, file->is_untested || has_failed(file) ? STYLE_BAD : STYLE_GOOD, verdict);
    text_print(out, "%*s", padding, "");
    if (has_figures && file->is_untested)
        text_print(out, "%*s", (int)strlen("00.000 s  0000.0 MiB  "), "");
    else if (has_figures)
        text_print(out, "%6.3f s  %6.1f MiB  ", file->seconds, in_mib(file->peak_kib));
    put_escaped(out, file->path);
    if (file->remarks.length)
        text_print(out, "  (%.*s)", (int)(file->remarks.length - strlen("; ")),
                   file->remarks.bytes + strlen("; "));
    text_put(out, "\n");
}

void report_set(const struct file_set *set, bool has_figures)
{
    struct text *out = &standard_output;
    if (!set->is_listed)
        return;
    put_set_verdict(out, set);
    for (size_t i = 0; i < set->count; i++)
        put_file_line(out, &set->files[i], has_figures);
    if (first_failure(set))
        text_put(out, "\n");
    flush_output(); // since shrinking takes a while
}

void put_first_failure(struct text *out, const struct file_set *set)
{
    if (!set->is_listed)
        return;
    text_put(out, "This is the first failure, ");
    put_escaped(out, first_failure(set)->path);
    text_put(out, ".\n");
}
