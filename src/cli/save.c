// --save: writes the failing input, and destroys nothing that the user gave.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/judging.h"

// An argument may be a whole shell command, or a flag with its value, so its words count too.
static bool names_file(const char *argument, const char *path)
{
    char word[PATH_SIZE];
    bool names_it = !is_standard_input(argument) && is_same_file(argument, path);
    for (const char *at = argument; *at; at += *at != '\0') {
        size_t length = strcspn(at, " \t\n;|&<>()='\"");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        names_it |= !is_standard_input(word) && is_same_file(word, path);
        at += length;
    }
    return names_it;
}

bool check_save(const struct options *options, const struct command *command, struct error *error)
{
    bool is_used = options->save && is_same_file(command->path, options->save);
    for (char **word = command->words; options->save && *word; word++)
        is_used |= names_file(*word, options->save);
    return !is_used ||
           fail(error, "--save would overwrite %s, which the command uses; give another PATH",
                options->save);
}

static bool is_inside(const char *path, const char *folder)
{
    char *whole = realpath(path, NULL), *start = realpath(folder, NULL);
    bool is_there =
        whole && start && strncmp(whole, start, strlen(start)) == 0 && whole[strlen(start)] == '/';
    free(whole);
    free(start);
    return is_there;
}

// Whether the file at `path` is an input or an answer file, and not only an earlier --save.
static bool is_test_data(const struct judging *judging, const char *path)
{
    const struct options *options = &judging->job->options;
    char answers[PATH_SIZE];
    bool is_data = is_same_file("-", path);
    for (size_t i = 0; i < options->path_count; i++)
        is_data |= is_inside(path, options->paths[i]);
    for (size_t i = 0; i < ANSWER_ENDINGS; i++) {
        is_data |= has_ending(path, answer_endings[i]) ||
                   find_answer_file(path, answer_endings[i], answers);
        for (size_t file = 0; file < judging->set.count; file++) {
            const char *input = judging->set.files[file].path;
            is_data |=
                is_same_file(input, path) || (find_answer_file(input, answer_endings[i], answers) &&
                                              is_same_file(answers, path));
        }
    }
    struct stat status;
    return is_data && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// Renames the file to the first free name of PATH.orig, PATH.orig2 and so on.
static bool keep_original(const char *path, struct text *name)
{
    int descriptor = -1;
    errno = EEXIST;
    for (unsigned number = 1; descriptor < 0 && errno == EEXIST; number++) {
        name->length = 0;
        text_print(name, "%s.orig%.0u", path, number > 1 ? number : 0);    // %.0u prints no 0
        descriptor = open(name->bytes, O_WRONLY | O_CREAT | O_EXCL, 0600); // claims the name
    }
    return descriptor >= 0 && close(descriptor) == 0 && rename(path, name->bytes) == 0;
}

static bool write_file(const char *path, const struct text *text)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (descriptor < 0)
        return false;
    bool is_written = write_all(descriptor, text->bytes, text->length);
    return close(descriptor) == 0 && is_written;
}

static void put_path(struct text *out, const char *lead, const char *path)
{
    text_put(out, lead);
    put_escaped(out, path);
    text_put(out, "\n");
}

void save_input(struct text *out, const struct judging *judging, const struct text *input)
{
    const char *path = judging->job->options.save;
    struct error *error = judging->judge.error;
    struct text kept_as = {0};
    text_put(out, "\n");
    if (is_test_data(judging, path) && !keep_original(path, &kept_as))
        fail(error, "cannot keep %s as %s: %s", path, kept_as.bytes, strerror(errno));
    else if (kept_as.length)
        put_path(out, "The file that was in the way is kept as ", kept_as.bytes);
    if (!failed(error) && !write_file(path, input))
        fail(error, "cannot write %s: %s", path, strerror(errno));
    put_path(out,
             failed(error) ? "The input could not be saved in "
                           : "The smallest input that got this verdict is saved in ",
             path);
    text_free(&kept_as);
}
