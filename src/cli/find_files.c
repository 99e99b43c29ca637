// Lists the inputs in a folder of tests, and finds their answer files.
#include "cli/find_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

struct folder_id {
    dev_t device;
    ino_t inode;
};

struct walk {
    struct job *job;
    struct file_set *set;
    struct text path;       // where the walk is; it ends in a zero
    struct folder_id *seen; // the folders seen so far, since a link may lead back to one
    size_t seen_count, seen_capacity;
};

static bool is_input_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".in") == 0;
}

// Where names ignore case, as on macOS, NAME.out and NAME.OUT are one file, which is given once.
bool next_answer_file(const char *input, struct answer_files *files)
{
    static const char *const endings[] = {".out", ".OUT", ".ans", ".ANS"};
    while (is_input_name(input) && files->tried < COUNT_OF(endings)) {
        char previous[PATH_SIZE];
        memcpy(previous, files->path, sizeof previous);
        snprintf(files->path, sizeof files->path, "%.*s%s", (int)(strlen(input) - strlen(".in")),
                 input, endings[files->tried++]);
        if (access(files->path, F_OK) == 0 && !is_same_file(files->path, previous))
            return true;
    }
    return false;
}

// Adds a file to the set. If the job holds an error, that error is this file's, and the file is
// added as untested.
static void add_file(struct job *job, struct file_set *set, const char *path)
{
    set->files = grow(set->files, &set->capacity, set->count + 1, sizeof *set->files);
    set->files[set->count++] =
        (struct test_file){.path = copy_string(path), .is_untested = failed(&job->error)};
    job_show_error(job);
}

static bool mark_if_unseen(struct walk *walk, const struct stat *status)
{
    for (size_t i = 0; i < walk->seen_count; i++)
        if (walk->seen[i].inode == status->st_ino && walk->seen[i].device == status->st_dev)
            return false;
    walk->seen = grow(walk->seen, &walk->seen_capacity, walk->seen_count + 1, sizeof *walk->seen);
    walk->seen[walk->seen_count++] =
        (struct folder_id){.device = status->st_dev, .inode = status->st_ino};
    return true;
}

static void enter(struct text *path, const char *name)
{
    bool needs_slash = path->length && path->bytes[path->length - 1] != '/';
    text_print(path, "%s%s", needs_slash ? "/" : "", name);
}

static void go_back(struct text *path, size_t length)
{
    path->length = length;
    path->bytes[length] = '\0';
}

// Leaves out hidden entries, and the four folders in which a Kattis or BAPCtools package tests its
// validators and not a solution.
static int may_hold_tests(const struct dirent *entry)
{
    static const char *const left_out[] = {"invalid_input", "invalid_answer", "invalid_output",
                                           "valid_output"};
    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        if (strcmp(entry->d_name, left_out[i]) == 0)
            return 0;
    return entry->d_name[0] == '.' ? 0 : 1;
}

// Runs of digits compare as numbers, so that 2.in comes before 10.in.
static int compare_naturally(const struct dirent **left, const struct dirent **right)
{
    const char *a = (*left)->d_name;
    const char *b = (*right)->d_name;
    while (*a && *b) {
        size_t length = 1;
        if (is_digit(*a) && is_digit(*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, "0123456789");
            size_t other_length = strspn(b, "0123456789");
            if (length != other_length)
                return length < other_length ? -1 : 1;
        }
        int order = memcmp(a, b, length);
        if (order)
            return order;
        a += length;
        b += length;
    }
    if (*a || *b)
        return strcmp(a, b);
    return strcmp((*left)->d_name, (*right)->d_name); // for names such as 1.in and 01.in
}

static void walk_folder(struct walk *walk);

static void walk_entry(struct walk *walk)
{
    const char *path = walk->path.bytes;
    struct error *error = &walk->job->error;
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        if (mark_if_unseen(walk, &status))
            walk_folder(walk);
        return;
    }
    // An entry that stat fails on is an error, since it might be a folder of inputs. A broken link
    // is not, unless it is named as an input.
    bool is_input = is_input_name(path);
    bool is_broken_link = errno == ENOENT || errno == ELOOP || errno == ENOTDIR;
    bool may_be_ignored = is_broken_link && !is_input;
    if (!exists && !may_be_ignored)
        fail(error, "cannot read %s: %s", path, strerror(errno));
    else if (is_input && !S_ISREG(status.st_mode))
        fail(error, "cannot read %s: it is not a regular file", path);
    if (is_input || failed(error))
        add_file(walk->job, walk->set, path);
}

static void walk_folder(struct walk *walk)
{
    struct dirent **entries;
    int count = scandir(walk->path.bytes, &entries, may_hold_tests, compare_naturally);
    if (count < 0) {
        fail(&walk->job->error, "cannot read %s: %s", walk->path.bytes, strerror(errno));
        add_file(walk->job, walk->set, walk->path.bytes);
        return;
    }
    size_t length = walk->path.length;
    for (int i = 0; i < count; i++) {
        enter(&walk->path, entries[i]->d_name);
        free(entries[i]);
        walk_entry(walk);
        go_back(&walk->path, length);
    }
    free(entries);
}

bool names_folder(const char *path)
{
    return !is_standard_input(path) && is_folder(path);
}

void add_path(struct job *job, struct file_set *set, const char *path)
{
    if (!names_folder(path)) {
        add_file(job, set, path);
        return;
    }
    set->is_listed = true;
    struct walk walk = {.job = job, .set = set};
    size_t before = set->count;
    enter(&walk.path, path);

    // The folder and the folders above it count as seen, so that a link to any
    // of them is not followed.
    struct stat status;
    while (stat(walk.path.bytes, &status) == 0 && mark_if_unseen(&walk, &status))
        enter(&walk.path, "..");
    go_back(&walk.path, strlen(path));

    walk_folder(&walk);
    if (set->count == before) {
        fail(&job->error, "found no input in %s; each must be named NAME.in", path);
        add_file(job, set, path);
    }
    text_free(&walk.path);
    free(walk.seen);
}
