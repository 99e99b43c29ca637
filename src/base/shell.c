// Quotes the words of a command for any POSIX shell.
#include "base/shell.h"

#include <string.h>

#include "base/escape.h"
#include "base/minmax.h"

void put_quoted(struct text *out, const char *word)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+.,/:@=";
    size_t length = strlen(word);
    bool might_assign = word[0] != '-' && strchr(word, '=');
    bool is_plain = length > 0 && strspn(word, plain) == length;
    if (is_plain && !might_assign) {
        text_put(out, word);
        return;
    }
    // A quote, or a byte that may not be shown, is spelled between two quoted stretches.
    text_put(out, "'");
    for (size_t at = 0; at < length;) {
        size_t printable = printable_length(word + at, length - at);
        if (word[at] == '\'')
            text_put(out, "'\\''");
        else if (printable)
            text_add(out, word + at, printable);
        else if (word[at] == '\n')
            text_put(out, "'\"${nl%.}\"'");
        else
            text_print(out, "'\"$(printf '\\%03o')\"'", (unsigned char)word[at]);
        at += larger(printable, 1);
    }
    text_put(out, "'");
}

bool has_line_end(char **words)
{
    while (*words && !strchr(*words, '\n'))
        words++;
    return *words != NULL;
}

char **put_arguments(struct text *out, char **words, const char *stop)
{
    for (; *words; words++) {
        if (stop && strcmp(*words, stop) == 0)
            break;
        text_put(out, " ");
        put_quoted(out, *words);
    }
    return words;
}
