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

#define SOURCE_FILE "it is a source file; "

// Advice for files that are not programs. In any advice, %f stands for the file, %d for its folder,
// %n for its name without the ending, and %a for the rest of the command.
static const struct file_type {
    const char *endings[6];
    bool is_binary;
    const char *advice;
} file_types[] = {
    {.endings = {".c"},
     .advice = SOURCE_FILE "compile it first: cc -O2 -o mine %f -lm, and then judge ./mine%a"},
    {.endings = {".cc", ".cpp", ".cxx", ".c++"},
     .advice =
         SOURCE_FILE "compile it first: c++ -std=c++17 -O2 -o mine %f, and then judge ./mine%a"},
    {.endings = {".go", ".rs", ".kt", ".cs", ".pas", ".hs"},
     .advice = SOURCE_FILE "compile it first, and then judge the program"},
    {.endings = {".java"},
     .advice = SOURCE_FILE "compile it with javac for a quicker start, or give: -- java %f%a"},
    {.endings = {".py"}, .advice = SOURCE_FILE "put its interpreter first: -- python3 %f%a"},
    {.endings = {".js", ".mjs"}, .advice = SOURCE_FILE "put its interpreter first: -- node %f%a"},
    {.endings = {".rb", ".pl", ".php", ".lua"}, .advice = SOURCE_FILE "put its interpreter first"},
    {.endings = {".class"},
     .is_binary = true,
     .advice =
         "it is a Java class; give: -- java -cp %d %n%a, or if its source starts \"package P;\", compile that with javac -d . and give: -- java -cp . P.%n%a"},
    {.endings = {".jar"},
     .is_binary = true,
     .advice = "it is a Java archive; give: -- java -jar %f%a"},
};

static bool has_ending(const struct file_type *type, const char *ending)
{
    for (size_t i = 0; i < COUNT_OF(type->endings) && type->endings[i]; i++)
        if (strcmp(type->endings[i], ending) == 0)
            return true;
    return false;
}

// The advice for a file with this ending, or NULL if it may be a program.
static const char *advice_for(const char *path, bool is_binary)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(file_types); i++)
        if (file_types[i].is_binary == is_binary && has_ending(&file_types[i], ending))
            return file_types[i].advice;
    return NULL;
}

// Adds what a letter after % stands for in advice.
static void put_placeholder(struct text *out, const struct command *command, char letter)
{
    const char *path = command->path;
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    char part[PATH_SIZE];
    switch (letter) {
    case 'f':
        put_quoted(out, path);
        break;
    case 'd':
        snprintf(part, sizeof part, "%.*s", (int)(base - path), path);
        put_quoted(out, slash ? part : ".");
        break;
    case 'n':
        snprintf(part, sizeof part, "%.*s", (int)strcspn(base, "."), base);
        put_quoted(out, part);
        break;
    default:
        put_arguments(out, command->words + 1, NULL);
    }
}

// Fails with the advice, in which the names are quoted so that it can be pasted.
static bool refuse(const struct command *command, const char *advice, struct error *error)
{
    struct text words = {0};
    for (const char *at = advice; *at; at++) {
        if (*at == '%') {
            at++;
            put_placeholder(&words, command, *at);
        } else {
            text_add(&words, at, 1);
        }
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
    if (!folders)
        folders = "/bin:/usr/bin";
    for (;;) {
        int length = (int)strcspn(folders, ":");
        const char *slash = length > 0 ? "/" : ""; // an empty entry is the current folder
        snprintf(path, PATH_SIZE, "%.*s%s%s", length, folders, slash, name);
        if (access(path, X_OK) == 0 && !is_folder(path))
            return true;
        if (!folders[length])
            return false;
        folders += length + 1;
    }
}

// Reads the file's first line, and returns whether the file is text. A compiled program has a zero
// byte among its first few, or may not be readable at all.
static bool read_first_line(const char *path, char line[static FIRST_LINE_SIZE])
{
    struct stat status;
    line[0] = '\0';
    bool is_regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    FILE *file = is_regular ? fopen(path, "r") : NULL;
    if (!file)
        return false;
    size_t length = fread(line, 1, FIRST_LINE_SIZE - 1, file);
    fclose(file);
    line[length] = '\0';
    bool is_text = strlen(line) == length;
    char *end = strchr(line, '\n');
    if (end)
        end[1] = '\0';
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
    char *interpreter = line + strlen("#!");
    interpreter += strspn(interpreter, " \t");
    interpreter[strcspn(interpreter, " \t\n")] = '\0';
    if (!*interpreter || access(interpreter, F_OK) == 0)
        return true;
    return fail(error,
                "cannot start %s: its #! line names %s, which is not there; correct that line",
                name, interpreter);
}

#define NO_SHELL "there is no such program, and no shell reads the command; "
#define SHELL_SIGNS "&;|<>$`=*'\"\n" // each means something to a shell, and is rare in a name

// Call this while errno still says why the file was not found.
static const char *advice_if_missing(char **words)
{
    const char *name = words[0];
    const char *first_sign = strpbrk(name, SHELL_SIGNS "/ ");
    bool sets_variable = first_sign && *first_sign == '=';
    if (sets_variable && words[1])
        return NO_SHELL "to set a variable, give: -- env %f%a";
    if (strpbrk(name, SHELL_SIGNS))
        return words[1] ? NO_SHELL "for a shell's line, give: -- sh -c %f' \"$@\"' sh%a"
                        : NO_SHELL "for a shell's line, give: -- sh -c %f";
    if (strchr(name, ' '))
        return NO_SHELL "give each argument apart, without quotes";
    return strerror(errno);
}

static const char *advice_if_not_runnable(const char *path, bool is_text)
{
    struct stat status;
    const mode_t run_bits = S_IXUSR | S_IXGRP | S_IXOTH;
    if (stat(path, &status) == 0 && (status.st_mode & run_bits) != 0)
        return "its mode has a run bit, yet you may not run it; see whose that bit is, and whether its folder is mounted noexec";
    return is_text
               ? "it may not be run; try chmod +x %f"
               : "it may not be run; compile it again on this machine or, if it was built for this one, try chmod +x %f";
}

bool find_command(struct command *command, char **words, struct error *error)
{
    const char *name = words[0];
    char line[FIRST_LINE_SIZE];
    char *path = command->path;
    command->words = words;
    bool is_found = find_program(name, path);
    if (!is_found)
        snprintf(path, PATH_SIZE, "%s", name);
    if (access(path, F_OK) != 0)
        return refuse(command, advice_if_missing(words), error);
    if (is_folder(path))
        return refuse(command, "it is a folder; name the program in it", error);

    bool is_text = read_first_line(path, line);
    bool is_script = strncmp(line, "#!", 2) == 0;
    command->needs_shell = is_text && !is_script;
    const char *advice = is_script ? NULL : advice_for(name, !is_text);
    if (advice)
        return refuse(command, advice, error);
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
