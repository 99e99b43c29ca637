// Checks a command before it runs, for the usual reasons why a first attempt cannot work.
#include "process/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/shell.h"

enum { FIRST_LINE_SIZE = 256 };

// Advice for files that are not programs. In any advice, %f stands for the file, %d for its folder,
// %n for its name without the ending, and %a for the rest of the command.
static const struct {
    const char *endings;
    bool is_text;
    const char *advice;
} file_types[] = {
    {".c", true,
     "it is a source file; compile it first: cc -O2 -o mine %f -lm, and then judge ./mine%a"},
    {".cc.cpp.cxx.c++", true,
     "it is a source file; compile it first: c++ -std=c++17 -O2 -o mine %f, and then judge ./mine%a"},
    {".go.rs.kt.cs.pas.hs", true,
     "it is a source file; compile it first, and then judge the program"},
    {".java", true,
     "it is a source file; compile it with javac for a quicker start, or give: -- java %f%a"},
    {".py", true, "it is a source file; put its interpreter first: -- python3 %f%a"},
    {".js.mjs", true, "it is a source file; put its interpreter first: -- node %f%a"},
    {".rb.pl.php.lua", true, "it is a source file; put its interpreter first"},
    {".class", false,
     "it is a Java class; give: -- java -cp %d %n%a, or if its source starts \"package P;\", compile that with javac -d . and give: -- java -cp . P.%n%a"},
    {".jar", false, "it is a Java archive; give: -- java -jar %f%a"},
};

// The advice for a file with this ending, or NULL if it may be a program.
static const char *advice_for(const char *path, bool is_text)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(file_types); i++)
        for (const char *at = file_types[i].endings; (at = strstr(at, ending)) != NULL; at++)
            if (strchr(".", at[strlen(ending)]) && is_text == file_types[i].is_text)
                return file_types[i].advice;
    return NULL;
}

// Fails with the advice, in which the names are quoted so that it can be pasted.
static bool refuse(const struct command *command, const char *advice, struct error *error)
{
    const char *path = command->path, *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    char folder[PATH_SIZE], name[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(base - path) : 1, slash ? path : ".");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(base, "."), base);

    struct text words = {0};
    for (; *advice; advice++) {
        if (*advice != '%')
            text_add(&words, advice, 1);
        else if (*++advice == 'a')
            put_arguments(&words, command->words + 1, NULL);
        else
            put_quoted(&words, *advice == 'f' ? path : *advice == 'd' ? folder : name);
    }
    fail(error, "cannot start %s: %.*s", command->words[0], (int)words.length, words.bytes);
    if (has_line_end(command->words))
        add_advice(error, "a word with a line end needs this first: " SET_LINE_END);
    text_free(&words);
    return false;
}

// Finds the file that a shell would run, and returns whether there is one.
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

// Reads the file's first line, and returns whether the file is text. A compiled program has a zero
// byte among its first few, or may not be readable at all.
static bool read_first_line(const char *path, char line[static FIRST_LINE_SIZE])
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    size_t length = file ? fread(line, 1, FIRST_LINE_SIZE - 1, file) : 0;
    bool is_text = file && !memchr(line, '\0', length);
    line[length] = '\0';
    char *end = strchr(line, '\n');
    if (end)
        end[1] = '\0';
    if (file)
        fclose(file);
    return is_text;
}

// Checks the #! line of a script.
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

#define NO_SHELL "there is no such program, and no shell reads the command; "

// Call this while errno still says why the file was not found.
static const char *advice_if_missing(char **words)
{
    const char *name = words[0];
    if (words[1] && name[strcspn(name, "=/ &;|<>$`*'\"\n")] == '=')
        return NO_SHELL "to set a variable, give: -- env %f%a";
    if (strpbrk(name, "&;|<>$`=*'\"\n"))
        return words[1] ? NO_SHELL "for a shell's line, give: -- sh -c %f' \"$@\"' sh%a"
                        : NO_SHELL "for a shell's line, give: -- sh -c %f";
    if (strchr(name, ' '))
        return NO_SHELL "give each argument apart, without quotes";
    return strerror(errno);
}

static const char *advice_if_not_runnable(const char *path, bool is_text)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_mode & (S_IXUSR | S_IXGRP | S_IXOTH))
        return "its mode has a run bit, yet you may not run it; see whose that bit is, and whether its folder is mounted noexec";
    return is_text
               ? "it may not be run; try chmod +x %f"
               : "it may not be run; compile it again on this machine or, if it was built for this one, try chmod +x %f";
}

bool find_command(struct command *command, char **words, struct error *error)
{
    const char *name = words[0];
    char line[FIRST_LINE_SIZE], *path = command->path;
    command->words = words;
    bool is_found = find_program(name, path);
    if (!is_found)
        snprintf(path, PATH_SIZE, "%s", name);
    if (access(path, F_OK) != 0)
        return refuse(command, advice_if_missing(words), error);
    if (is_folder(path))
        return refuse(command, "it is a folder; name the program in it", error);

    bool is_text = read_first_line(path, line), is_script = strncmp(line, "#!", 2) == 0;
    command->needs_shell = is_text && !is_script;
    if (!is_script && advice_for(name, is_text))
        return refuse(command, advice_for(name, is_text), error);
    if (!is_found)
        return refuse(command, "it is not on the PATH; put ./ before a program in this folder",
                      error);
    if (access(path, X_OK) != 0)
        return refuse(command, advice_if_not_runnable(path, is_text), error);
    return !is_script || check_script(name, line, error);
}

bool fail_to_start(const struct command *command, int code, struct error *error)
{
    fail(error, "cannot start %s: %s", command->words[0], strerror(code));
    // The program itself is there, so ENOENT speaks of the loader that it names.
    if (code == ENOEXEC || code == ENOENT)
        add_advice(
            error,
            "if it was built for another system or processor, compile it again on this machine");
    if (code == EMFILE)
        add_advice(error, "raise the limit with ulimit -n");
    if (code == EAGAIN)
        add_advice(error, "no more processes are allowed, so end some, or raise their limit");
    return false;
}
