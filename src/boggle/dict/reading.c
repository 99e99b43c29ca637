// Tells the user when a word list may have been misread. The manual has the ways to mend one.
#include "boggle/dict/reading.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/minmax.h"

static const char *const cause_names[SKIP_CAUSES] = {
    [SKIP_HUNSPELL] = "Hunspell flags",
    [SKIP_APOSTROPHE] = "apostrophes",
    [SKIP_ACCENT] = "accents",
    [SKIP_DIGIT] = "digits",
    [SKIP_JSON_VALUE] = "being JSON values",
    [SKIP_OTHER] = "spaces or punctuation",
};

// Copies the entry to `text` as a string, with each of JSON's escapes replaced by one byte of the
// same kind. So caf\u00e9 has an accent, and no digits.
static void copy_unescaped(struct token entry, char text[static TOKEN_CUT + 1])
{
    enum { CURLY_APOSTROPHE = 0x2019, PAST_ASCII = 0x80 };
    snprintf(text, TOKEN_CUT + 1, "%.*s", (int)entry.length, entry.bytes);
    for (char *at = strstr(text, "\\u"); at; at = strstr(at + 1, "\\u")) {
        char digits[sizeof "00e9"];
        snprintf(digits, sizeof digits, "%.4s", at + strlen("\\u"));
        const char *rest = at + strlen("\\u") + strlen(digits);
        unsigned long code = strtoul(digits, NULL, 16);
        *at = (char)(code == CURLY_APOSTROPHE ? '\'' : smaller(code, PAST_ASCII));
        memmove(at + 1, rest, strlen(rest) + 1);
    }
}

enum skip_cause skip_cause_of(struct token entry)
{
    char text[TOKEN_CUT + 1];
    copy_unescaped(entry, text);
    if (*text && strchr(text + 1, '/')) // Hunspell puts a word's flags after a slash: boat/SM
        return SKIP_HUNSPELL;
    if (strchr(text, '\'') || strstr(text, u8"\u2019"))
        return SKIP_APOSTROPHE;
    for (const char *at = text; *at; at++)
        if (*at & 0x80)
            return SKIP_ACCENT;
    return strpbrk(text, "0123456789") ? SKIP_DIGIT : SKIP_OTHER;
}

void count_skipped(struct list_warnings *warnings, struct token entry, enum skip_cause cause)
{
    struct skipped *skipped = &warnings->skipped[cause];
    if (skipped->count == 0) {
        skipped->first_at = entry.at;
        escape(skipped->first, sizeof skipped->first, entry.bytes, entry.length);
    }
    skipped->count++;
}

// How a note says that `count` of all the skipped entries have the commonest cause.
static const char *share_of(size_t count, size_t total)
{
    if (count == total)
        return "";
    return 2 * count > total ? "mostly " : "most often ";
}

void report_warnings(const struct list_warnings *warnings, const struct source *list)
{
    size_t total = 0, commonest = 0;
    for (size_t cause = 0; cause < SKIP_CAUSES; cause++) {
        total += warnings->skipped[cause].count;
        if (warnings->skipped[cause].count > warnings->skipped[commonest].count)
            commonest = cause;
    }
    const struct skipped *skipped = &warnings->skipped[commonest];
    const char *share = share_of(skipped->count, total);
    char note[256];
    snprintf(note, sizeof note, "skipped %zu of %zu entries, %sfor %s, as in \"%s\"; " SEE_MANUAL,
             total, total + warnings->words, share, cause_names[commonest], skipped->first);
    if (total && failed(list->error))
        add_advice(list->error, "%s", note);
    else if (total)
        show_note(list->name, skipped->first_at, note);
    if (warnings->several_words_at.line && !failed(list->error))
        show_note(list->name, warnings->several_words_at,
                  "this line has several words, and all of them can score; " SEE_MANUAL);
}
