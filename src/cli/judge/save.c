// --save: writes the failing input, after making a copy of any file that it would overwrite.
#include "cli/judge/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/output.h"
#include "cli/report.h"

// Whether the argument names the file. An argument may be a whole shell command, or a flag with its
// value, so each word inside it is tried too.
static bool names_file(const char *argument, const char *path)
{
    static const char separators[] = " \t\n;|&<>()='\"";
    if (is_same_file(argument, path))
        return true;
    for (const char *at = argument; *at; at += strspn(at, separators)) {
        char word[PATH_SIZE];
        size_t length = strcspn(at, separators);
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        if (is_same_file(word, path))
            return true;
        at += length;
    }
    return false;
}

static bool uses_file(const struct command *command, const char *path)
{
    for (char **word = command->words; *word; word++)
        if (names_file(*word, path))
            return true;
    return is_same_file(command->path, path);
}

bool check_save(const struct options *options, const struct command *command, struct error *error)
{
    if (options->save && uses_file(command, options->save))
        return fail(error, "--save would overwrite %s, which the command uses; give another PATH",
                    options->save);
    return true;
}

// read_file and write_file return false with errno set.
static bool read_file(const char *path, struct text *text)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    while (!feof(file) && !ferror(file))
        text->length += fread(text_reserve(text, BUFSIZ), 1, BUFSIZ, file);
    bool is_whole = !ferror(file);
    return fclose(file) == 0 && is_whole;
}

// A file that was cut short would look like a whole one. So after a failure the file is removed if
// this call created it, which O_EXCL in `flags` makes sure of. Any other file is left empty.
static bool write_file(const char *path, int flags, mode_t mode, const struct text *text)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | flags, mode);
    if (descriptor < 0)
        return false;
    bool is_written = write_all(descriptor, text->bytes, text->length);
    if (close(descriptor) == 0 && is_written)
        return true;
    int code = errno;
    if (flags & O_EXCL)
        unlink(path);
    else
        close(open(path, O_WRONLY | O_TRUNC | O_NONBLOCK));
    errno = code;
    return false;
}

// Writes the copy under the first free name of PATH.orig, PATH.orig2 and so on,
// and sets `name` to that.
static bool write_copy(const char *path, mode_t mode, const struct text *contents,
                       struct text *name)
{
    text_print(name, "%s.orig", path);
    for (unsigned number = 2; !write_file(name->bytes, O_EXCL, mode, contents); number++) {
        if (errno != EEXIST)
            return false;
        name->length = 0;
        text_print(name, "%s.orig%u", path, number);
    }
    return true;
}

// If the file at `path` holds anything but the input, copies it and sets `name` to the copy's name.
// A copy, unlike a rename, leaves links as they are. A device or a pipe needs no copy.
static bool keep_original(const char *path, const struct text *input, struct text *name)
{
    struct stat status;
    struct text contents = {0};
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (!is_file || status.st_size == 0)
        return true;
    bool is_safe = read_file(path, &contents);
    if (is_safe && !text_equal(&contents, input))
        is_safe = write_copy(path, status.st_mode & 0777, &contents, name);
    text_free(&contents);
    return is_safe;
}

static void put_path(struct text *out, const char *lead, const char *path)
{
    text_put(out, lead);
    put_escaped(out, path);
    text_put(out, "\n");
}

// A shrunk time-out is only known to be slow, unless one of its two runs lasted the whole limit.
static bool was_seen_to_get_verdict(const struct findings *findings)
{
    const struct trial *shrunk = &findings->shrunk.trial;
    unsigned seen = verdict_bit(shrunk) | verdict_bit(&findings->diagnosis.shown);
    return has_bit(seen, shrunk->verdict);
}

void save_input(struct text *out, const struct judging *judging, const struct findings *findings)
{
    const char *path = judging->job->options.save;
    struct error *error = judging->settings.error;
    bool is_shown = was_seen_to_get_verdict(findings);
    const struct trial *saved = is_shown ? &findings->shrunk.trial : &judging->totals.failure;

    struct text kept_as = {0};
    if (!keep_original(path, &saved->input, &kept_as))
        fail(error, "cannot keep a copy of %s: %s; give another PATH", path, strerror(errno));
    else if (kept_as.length)
        put_path(out, "The file that was in the way is kept as ", kept_as.bytes);
    text_free(&kept_as);
    if (!failed(error) && !write_file(path, O_TRUNC, 0666, &saved->input))
        fail(error, "cannot write %s: %s", path, strerror(errno));

    if (failed(error)) {
        put_path(out, "The input could not be saved in ", path);
    } else if (is_shown) {
        put_path(out, "The smallest input that got this verdict is saved in ", path);
    } else {
        text_put(out, "The input shown was not seen to time out, so the one of ");
        put_case_count(out, judging->settings.problem, saved->comparison.cases);
        put_path(out, " is saved in ", path);
    }
}
