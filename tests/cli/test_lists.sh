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

# follow LIST ENCODING PATTERN...: the list gets a note that points to the manual. The manual's commands
# that match the patterns then turn it into BOAT, RISE and TAXES.
follow() {
    printf '%b' "$1" | tr '|' '\n' | iconv -f UTF-8 -t "${2%-marked}" >"$tmp/words.txt"
    case $2 in
    UTF-16LE) printf '\377\376' | cat - "$tmp/words.txt" >"$tmp/list.txt" ;;
    *-marked) printf '\357\273\277' | cat - "$tmp/words.txt" >"$tmp/list.txt" ;;
    *) mv "$tmp/words.txt" "$tmp/list.txt" ;;
    esac
    rm -f "$tmp/words.txt"
    title="$1 in $2"
    run boggle --dict "$tmp/list.txt" "$tmp/board"
    check "a note on $title" stderr_has 'see WORD LISTS in man boggle'
    shift 2
    cp "$tmp/list.txt" "$tmp/old.txt"
    for pattern; do
        (cd "$tmp" && sh -c "$(sed -n "s/\\\\e/\\\\/g; s/\\\\(aq/'/g; /^$pattern .*\.txt\$/p" "$BUILD/boggle.1")")
    done
    run boggle --dict "$tmp/words.txt" "$tmp/board"
    check "the manual's way to mend $title" answers "$(scores 4 3)"
}

follow 'boat/SM|rise/RSJ|taxes|' UTF-8 cut
follow 'boat/SM|rise/RSJ|taxes|' UTF-16LE 'iconv -f UTF-16' cut
follow 'boat,sea\r|  rise  tax\r|taxes;sea\r|' UTF-8-marked tr
follow 'boat,sea\rrise tax\rtaxes\r' UTF-8 tr
only_with perl perl -MUnicode::Normalize -e 1
accented='boat|caf\0303\0251|ris\0303\0251|taxes|'
follow "$accented" UTF-8-marked perl
follow "$accented" ISO-8859-1 'iconv -f ISO-8859-1' perl
follow "$accented" UTF-16LE 'iconv -f UTF-16' perl
follow 'boat|rise\0314\0201|taxes|' UTF-8 perl
end_only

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
