// Asks the file system what a path names.
#include "base/files.h"

#include <sys/stat.h>

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;
    if (stat(path, &a) != 0 || stat(other, &b) != 0)
        return false;
    bool is_same = a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    return is_same && S_ISREG(a.st_mode);
}
