// Looks at a solution's command before it runs: at the usual reasons why a first attempt cannot
// work, and at the files that it names.
#include "process/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "input/source.h"

enum { PATH_SIZE = 4096, LINE_SIZE = 256 };

static const struct language {
    const char *endings;
    const char *advice;
} languages[] = {
    {".c", "compile it first: cc -O2 -o mine FILE, and then judge ./mine"},
    {".cc.cpp.cxx.c++", "compile it first: c++ -O2 -o mine FILE, and then judge ./mine"},
    {".java", "compile it first with javac, and then give: -- java CLASS"},
    {".go.rs.kt.cs.pas.hs", "compile it first, and then judge the program"},
    {".py", "put its interpreter first: -- python3 FILE"},
    {".js.mjs", "put its interpreter first: -- node FILE"},
    {".rb.pl.php.lua", "put its interpreter first"},
};

static const char *advice_for_source(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(languages); i++)
        for (const char *at = languages[i].endings; (at = strstr(at, ending)) != NULL; at++)
            if (strchr(".", at[strlen(ending)])) // or the list's final zero
                return languages[i].advice;
    return NULL;
}

// Finds the file that execvp would try, and returns whether there is one.
static bool find_program(const char *name, char path[static PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "%s", name);
    if (strchr(name, '/'))
        return access(name, F_OK) == 0;
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_SIZE, "%.*s%s%s", length, folders, length ? "/" : "", name);
        if (access(path, X_OK) == 0 && !is_folder(path))
            return true;
        folders += length;
        if (!*folders)
            return false;
    }
}

// The first line of a text file. It is empty for a compiled program, which starts with a zero byte
// among its first few.
static void read_first_line(const char *path, char line[static LINE_SIZE])
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    size_t length = file ? fread(line, 1, LINE_SIZE - 1, file) : 0;
    line[memchr(line, '\0', length) ? 0 : length] = '\0';
    char *end = strchr(line, '\n');
    if (end)
        end[1] = '\0';
    if (file)
        fclose(file);
}

static bool check_script(const char *name, char *line, struct error *error)
{
    // After an option, as in "#!/usr/bin/perl -w", some interpreters forgive the CR.
    if (strstr(line, "\r\n") && !strstr(line, " -"))
        return fail(
            error,
            "cannot start %s: its #! line ends in CRLF; save it with LF line ends, or put its interpreter first",
            name);
    char *interpreter = line + strlen("#!") + strspn(line + strlen("#!"), " \t");
    interpreter[strcspn(interpreter, " \t\n")] = '\0';
    return !*interpreter || access(interpreter, F_OK) == 0 ||
           fail(error,
                "cannot start %s: its #! line names %s, which is not there; correct that line",
                name, interpreter);
}

bool check_command(char **command, struct error *error)
{
    const char *name = command[0];
    char found[PATH_SIZE], line[LINE_SIZE];
    bool is_found = find_program(name, found);
    const char *path = is_found ? found : name;
    if (!is_found && access(name, F_OK) != 0)
        return !strpbrk(name, " <>|") ||
               fail(
                   error,
                   "cannot start %s: there is no such program; no shell reads the command, so give each argument apart, without quotes",
                   name);
    if (is_folder(path))
        return fail(error, "cannot start %s: it is a folder; name the program in it", name);

    read_first_line(path, line);
    bool is_script = strncmp(line, "#!", 2) == 0;
    if (*line && !is_script && advice_for_source(name))
        return fail(error, "cannot start %s: it is a source file; %s", name,
                    advice_for_source(name));
    if (!is_found)
        return fail(
            error, "cannot start %s: it is not on the PATH; put ./ before a program in this folder",
            name);
    if (access(path, X_OK) != 0)
        return fail(error, "cannot start %s: it may not be run; try chmod +x %s", name, name);
    return !is_script || check_script(name, line, error);
}

bool command_names_file(char **command, const char *path)
{
    char word[PATH_SIZE];
    if (find_program(command[0], word) && is_same_file(word, path))
        return true;
    for (; *command; command++) {
        if (!is_standard_input(*command) && is_same_file(*command, path))
            return true;
        // An argument may be a whole shell command, or a flag with its value.
        for (const char *at = *command; *at; at += *at != '\0') {
            size_t length = strcspn(at, " \t\n;|&<>()='\"");
            snprintf(word, sizeof word, "%.*s", (int)length, at);
            if (!is_standard_input(word) && is_same_file(word, path))
                return true;
            at += length;
        }
    }
    return false;
}
