// Makes the two files of a run, fills the input and reads the output back.
#include "process/run_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/minmax.h"
#include "base/output.h"
#include "process/channel.h"

enum {
    CHUNK = 1 << 16,
    DISK_BLOCK = 1 << 12, // a file takes its room on a disk in blocks of about this size
};

const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

// Makes `descriptor` a new file with no name. The descriptors below it must be open.
static bool open_temporary(int descriptor)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/judge-XXXXXX", temporary_folder());
    close(descriptor); // a new file takes the lowest free number
    return mkstemp(path) == descriptor && unlink(path) == 0;
}

bool open_run_files(void)
{
    return open_temporary(STDIN_FILENO) && open_temporary(STDOUT_FILENO);
}

// The bytes come a chunk at a time, which keeps this process small.
int receive_input(int socket, size_t length)
{
    static char chunk[CHUNK];
    int code = 0;
    while (length > 0) {
        size_t size = smaller(length, CHUNK);
        if (!receive(socket, chunk, size))
            return EPIPE;
        if (code == 0 && !write_all(STDIN_FILENO, chunk, size))
            code = errno;
        length -= size;
    }
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return code;
}

off_t output_size(void)
{
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 ? status.st_size : 0;
}

bool read_output(size_t limit, struct text *output)
{
    off_t size = output_size();
    bool is_past_limit = size > (off_t)limit;
    size_t wanted = is_past_limit ? limit + 1 : (size_t)size;
    ssize_t length = pread(STDOUT_FILENO, text_reserve(output, wanted), wanted, 0);
    if (length < 0)
        return false;
    output->length = (size_t)length;
    if (is_past_limit)
        return true;

    // Few programs notice that a write has failed. If the file can still grow, none failed for want
    // of room.
    static const char block[DISK_BLOCK];
    return lseek(STDOUT_FILENO, 0, SEEK_END) >= 0 && write_all(STDOUT_FILENO, block, sizeof block);
}
