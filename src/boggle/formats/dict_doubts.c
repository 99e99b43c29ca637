// Tells the user when a word list may have been misread, and how to get the list that was meant.
#include "boggle/formats/dict.h"

#include <stdio.h>

static const char *const cause_names[SKIP_CAUSES] = {
    [SKIP_HUNSPELL] = "Hunspell flags",
    [SKIP_APOSTROPHE] = "apostrophes",
    [SKIP_ACCENT] = "accents",
    [SKIP_DIGIT] = "digits",
    [SKIP_JSON_VALUE] = "being JSON values",
    [SKIP_OTHER] = "spaces or punctuation",
};

// In UTF-8 a byte from 0x80 to 0xbf comes after each byte above those, and never after ASCII.
static bool breaks_utf8(struct token entry)
{
    unsigned before = 0;
    for (size_t i = 0; i <= entry.length; i++) {
        unsigned byte = i < entry.length ? (unsigned char)entry.bytes[i] : 0;
        if (byte >= 0x80 && byte <= 0xbf ? before < 0x80 : before > 0xbf)
            return true;
        before = byte;
    }
    return false;
}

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
    doubts->breaks_utf8 |= breaks_utf8(entry);
    if (skipped->count++ == 0) {
        skipped->first_at = entry.at;
        escape(skipped->first, sizeof skipped->first, entry.bytes, entry.length);
    }
}

// Tools that work on lines cannot read UTF-16.
static const char *decoder_for(const struct source *list)
{
    return list->encoding == ENCODING_UTF16 ? "iconv -f UTF-16 -t UTF-8 | " : "";
}

static void put_way_out(struct text *out, size_t cause, const struct list_doubts *doubts,
                        const struct source *list)
{
    const char *encoding = doubts->breaks_utf8 ? "ISO-8859-1" : "UTF-8";
    if (cause == SKIP_HUNSPELL)
        text_print(
            out,
            "Hunspell's unmunch lists every form; for only the stems, pipe it through: %scut -d/ -f1",
            decoder_for(list));
    else if (cause == SKIP_ACCENT)
        text_print(
            out,
            "to take them off%s, pipe it through: LC_ALL=C.UTF-8 iconv -f %s -t ASCII//TRANSLIT",
            doubts->breaks_utf8 ? ", if the list is in Latin-1" : "",
            list->encoding == ENCODING_UTF16 ? "UTF-16" : encoding);
    else if (cause == SKIP_JSON_VALUE)
        text_put(out, "only the outer array's strings, or the outer object's keys, are words");
    else
        text_put(out, "only the letters A to Z make a word");
}

void report_doubts(const struct list_doubts *doubts, const struct source *list)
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
    struct text note = {0};
    text_print(&note, "skipped %zu of %zu entries, %sfor %s, as in \"%s\"; ", total,
               doubts->entries, share, cause_names[commonest], skipped->first);
    put_way_out(&note, commonest, doubts, list);
    text_add(&note, "", 1);
    if (total && failed(list->error))
        add_advice(list->error, "%s", note.bytes);
    else if (total)
        show_note(list->name, skipped->first_at, note.bytes);

    note.length = 0;
    text_print(
        &note,
        "this line has several words, and all of them can score; delete any header or comment, and for the first column of a table or of definitions, pipe it through: %str ',;\\r' '  \\n' | awk '{ print $1 }'",
        decoder_for(list));
    if (doubts->several_words_at.line && !failed(list->error))
        show_note(list->name, doubts->several_words_at, note.bytes);
    text_free(&note);
}
