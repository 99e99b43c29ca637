// Questions about the files that paths name.
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

bool is_folder(const char *path);

// Whether two paths lead to one regular file, by whatever links.
bool is_same_file(const char *path, const char *other);

#endif
