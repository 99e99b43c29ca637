// --save: writes the failing input, and first moves aside any input of the user's that is there.
#include "practice/judge.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/output.h"

void note_input(struct judging *judging, const char *path)
{
    const char *save = judging->settings->save;
    judging->saves_over_input |= save && is_same_file(path, save);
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

void save_failure(struct judging *judging, struct findings *findings)
{
    const char *path = judging->settings->save;
    if (judging->saves_over_input && !keep_original(path, &findings->kept_as)) {
        fail(judging->error, "cannot keep %s as %s: %s", path, findings->kept_as.bytes,
             strerror(errno));
        findings->kept_as.length = 0;
        return;
    }
    findings->is_saved = write_file(path, &findings->failure.input) ||
                         fail(judging->error, "cannot write %s: %s", path, strerror(errno));
}
