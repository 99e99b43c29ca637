#!/bin/sh
# The word lists of --dict, as people have them.
. tests/cli/lib.sh

echo tnxo/aaei/iosr/bfrh >"$tmp/board"

# with LIST: on this board BOAT, RISE, TAX and SEA are 1 point each, TAXES is 2, and ANNEX is not there.
with() { given "$1" boggle --dict - "$tmp/board"; }
scores() { printf '%s\\t%s\\tTNXO/AAEI/IOSR/BFRH|' "$1" "$2"; }

for list in '["annex", "boat",| "rise", "taxes"]|' '["annex","boat","rise","taxes",""]' \
    '{|  "annex": 1,|  "boat": true,|  "rise": [1, 2],|  "taxes": {}|}|' \
    '"annex"\r|"boat"\r|"rise"\r|"taxes"\r|' '"boat";" rise ",taxes' 'boat|rise,|taxes|at|'; do
    with "$list"
    check "the list $list" answers "$(scores 4 3)"
done

# notes LIST POINTS WORDS NOTE
notes() {
    with "$1"
    check "a note on $1" fails 0 "$4" "$(scores "$2" "$3")"
}

notes '4|annex/GDS|boat/SM|rise/RSJ|taxes|' 2 1 ':2:1: note: skipped 4 of 5 entries, mostly for Hunspell flags'
notes "don't|rise|Rise|it\\0342\\0200\\0231s|" 1 1 ':1:1: note: skipped 2 of 4 entries, for apostrophes'
notes 'caf\0303\0251|rise|' 1 1 'for accents, as in "café"'
notes 'rise 12|boat 7|' 2 2 'skipped 2 of 4 entries, for digits'
notes '"sea tax"|"say ""tax"" now"|rise|' 1 1 'skipped 2 of 3 entries, for spaces or punctuation'
notes '{"boat": "tax \\" sea", "rise": {"sea": 1}}' 2 2 'skipped 2 of 4 entries, for being JSON values'
notes '//|["boat",|"rise"]|' 2 2 'skipped 1 of 3 entries'

several='note: this line has several words'
notes 'BOAT\ta vessel|TAXES\tplural of tax|' 4 3 ":1:6: $several"
notes 'word,kind|boat,noun|rise,verb|' 2 2 "$several"
notes 'boat|rise|sea tax|' 4 4 ":3:5: $several"
for list in '# left out: tax sea|boat|rise|' 'boat|# tax|'; do
    with "$list"
    check "the comment in $list" stderr_has "$several"
done

saved_as() {
    case $1 in
    latin-1) iconv -f UTF-8 -t ISO-8859-1 ;;
    utf-16) printf '\377\376' && iconv -f UTF-8 -t UTF-16LE ;;
    marked) printf '\357\273\277' && cat ;;
    cr) tr '\n' '\r' ;;
    *) cat ;;
    esac
}

# follow LIST FORM...: after the note's command, the list in each form gives BOAT, RISE and TAXES.
follow() {
    list=$1
    shift
    for form; do
        printf '%b' "$list" | tr '|' '\n' | saved_as "$form" >"$tmp/list"
        run boggle --dict "$tmp/list" "$tmp/board"
        sh -c "$(sed -n 's/.*pipe it through: //p' "$tmp/err")" <"$tmp/list" >"$tmp/mended"
        run boggle --dict "$tmp/mended" "$tmp/board"
        check "the advice on $list in $form" answers "$(scores 4 3)"
    done
}

follow 'boat/SM|rise/RSJ|taxes|' plain marked utf-16
follow 'boat,sea|  rise  tax|taxes;sea|' plain marked utf-16 cr
# Only the GNU C library's iconv is known to spell an accented letter as the bare one.
if getconf GNU_LIBC_VERSION >/dev/null 2>&1; then
    follow 'boat|caf\0303\0251|ris\0303\0251|taxes|' plain latin-1 marked utf-16 cr
fi

with "don't|at|"
check 'no usable word' fails 3 'expected at least one word'
check 'and why' stderr_has 'skipped 1 of 2 entries, for apostrophes'
with '[{"word": "boat"}]'
check 'JSON of another shape' fails 3 'for being JSON values'
with '["boat", "rise"'
check 'JSON cut short' fails 3 '<stdin>:1:16: expected the JSON'
with '["boat", "ri'
check 'or inside a string' fails 3 '<stdin>:1:10: expected a JSON string'
with 'rise|a\0b|'
check 'a binary list' fails 3 '<stdin>:2:1: expected a word'
for command in gzip 'iconv -f UTF-8 -t UTF-16LE'; do
    printf '"boat"\nrise\n' | $command >"$tmp/list"
    run boggle --dict "$tmp/list" "$tmp/board"
    check "a list through $command" fails 3 'this is not text'
done
finish
