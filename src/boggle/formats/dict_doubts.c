// Tells the user when a word list may have been misread, and how to get the list that was meant.
#include "boggle/formats/dict.h"

#include <stdio.h>

static const struct {
    const char *name, *way_out;
} causes[SKIP_CAUSES] = {
    [SKIP_HUNSPELL] = {"Hunspell flags",
                       "cut -d/ -f1 keeps the stems, and Hunspell's unmunch lists every form"},
    [SKIP_APOSTROPHE] = {"apostrophes", "no board can spell those"},
    [SKIP_ACCENT] = {"accents", "iconv -f UTF-8 -t ASCII//TRANSLIT takes them off"},
    [SKIP_DIGIT] = {"digits", "no board can spell those"},
    [SKIP_JSON_VALUE] = {"being JSON values",
                         "only the outer array's strings, or the outer object's keys, are words"},
    [SKIP_OTHER] = {"spaces or punctuation", "only the letters A to Z make a word"},
};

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

void count_skipped(struct list_doubts *doubts, struct token entry, bool is_json_value)
{
    struct skipped *skipped = &doubts->skipped[is_json_value ? SKIP_JSON_VALUE : cause_of(entry)];
    if (skipped->count++ == 0) {
        skipped->first_at = entry.at;
        escape(skipped->first, sizeof skipped->first, entry.bytes, entry.length);
    }
}

void report_doubts(const struct list_doubts *doubts, const char *file, struct error *error)
{
    size_t total = 0, commonest = 0;
    for (size_t cause = 0; cause < SKIP_CAUSES; cause++) {
        total += doubts->skipped[cause].count;
        if (doubts->skipped[cause].count > doubts->skipped[commonest].count)
            commonest = cause;
    }
    const struct skipped *skipped = &doubts->skipped[commonest];
    const char *share = skipped->count == total      ? ""
                        : 2 * skipped->count > total ? "mostly "
                                                     : "most often ";
    char words[256];
    snprintf(words, sizeof words, "skipped %zu of %zu entries, %sfor %s, as in \"%s\"; %s", total,
             doubts->entries, share, causes[commonest].name, skipped->first,
             causes[commonest].way_out);
    if (total && failed(error))
        add_advice(error, "%s", words);
    else if (total)
        show_note(file, skipped->first_at, words);

    if (doubts->several_words_at.line && !failed(error))
        show_note(
            file, doubts->several_words_at,
            "this line has several words, and all of them can score; for a table or definitions, keep the first column with awk -F '[ \\t,;]' '{ print $1 }', and delete any header or comment");
}
