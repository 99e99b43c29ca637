// Tells the user when a word list may have been misread. The manual has the ways to mend one.
#include "boggle/formats/dict.h"

#include <stdio.h>

#define SEE_MANUAL "see WORD LISTS in man boggle"

static const char *const cause_names[SKIP_CAUSES] = {
    [SKIP_HUNSPELL] = "Hunspell flags",
    [SKIP_APOSTROPHE] = "apostrophes",
    [SKIP_ACCENT] = "accents",
    [SKIP_DIGIT] = "digits",
    [SKIP_JSON_VALUE] = "being JSON values",
    [SKIP_OTHER] = "spaces or punctuation",
};

// Hunspell puts a word's flags after a slash, as in "boat/SM".
static enum skip_cause cause_of(struct token entry)
{
    char text[TOKEN_CUT + 1];
    snprintf(text, sizeof text, "%.*s", (int)entry.length, entry.bytes);
    if (*text && strchr(text + 1, '/'))
        return SKIP_HUNSPELL;
    if (strchr(text, '\'') || strstr(text, u8"\u2019"))
        return SKIP_APOSTROPHE;
    for (const char *at = text; *at; at++)
        if (*at & 0x80)
            return SKIP_ACCENT;
    return strpbrk(text, "0123456789") ? SKIP_DIGIT : SKIP_OTHER;
}

void count_skipped(struct list_warnings *warnings, struct token entry, bool is_json_value)
{
    struct skipped *skipped = &warnings->skipped[is_json_value ? SKIP_JSON_VALUE : cause_of(entry)];
    if (skipped->count++ == 0) {
        skipped->first_at = entry.at;
        escape(skipped->first, sizeof skipped->first, entry.bytes, entry.length);
    }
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
    const char *share = skipped->count == total      ? ""
                        : 2 * skipped->count > total ? "mostly "
                                                     : "most often ";
    char note[256];
    snprintf(note, sizeof note, "skipped %zu of %zu entries, %sfor %s, as in \"%s\"; " SEE_MANUAL,
             total, warnings->entries, share, cause_names[commonest], skipped->first);
    if (total && failed(list->error))
        add_advice(list->error, "%s", note);
    else if (total)
        show_note(list->name, skipped->first_at, note);
    if (warnings->several_words_at.line && !failed(list->error))
        show_note(list->name, warnings->several_words_at,
                  "this line has several words, and all of them can score; " SEE_MANUAL);
}
