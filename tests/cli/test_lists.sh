#!/bin/sh
# The word lists of --dict, as people have them.
. tests/cli/lib.sh

echo tnxo/aaei/iosr/bfrh >"$tmp/board"

# run_with_list LIST: on this board BOAT, RISE, TAX and SEA are 1 point each, TAXES is 2, and ANNEX is not there.
run_with_list() { given "$1" boggle --dict - "$tmp/board"; }
scores() { printf '%s\\t%s\\tTNXO/AAEI/IOSR/BFRH|' "$1" "$2"; }

for list in '["annex", "boat",| "rise", "taxes"]|' '["annex","boat","rise","taxes",""]' \
    '{|  "annex": 1,|  "boat": true,|  "rise": [1, 2],|  "taxes": [{}]|}|' '["annex", "boat",]|["rise", "taxes"]|' \
    '"annex"\r|"boat"\r|"rise"\r|"taxes"\r|' '"boat";" rise ",taxes' 'boat|rise,|taxes|at|'; do
    run_with_list "$list"
    check "the list $list is read, with no note" answers "$(scores 4 3)"
done

for list in '{"words":["annex","boat","rise","taxes"]}' '{"data":{"words":["boat","rise","taxes"]}}' \
    '{"sea":"x","tax":1,"a":2,"b":3,"words":["boat","rise","taxes"]}' \
    '{|  "count": 4,|  "sea": "tax",|  "list": [|    "annex",|    "boat",|    "rise",|    "taxes"|  ]|}|'; do
    run_with_list "$list"
    check "the one array of $list is the list" answers "$(scores 4 3)"
done

# object KEYS ENTRIES...: a JSON object with so many keys, and an array for each number of entries.
# Among its keys only TAXES scores, and in its arrays only RISE.
object() {
    awk 'BEGIN {
        for (key = 1; key <= ARGV[1]; key++) {
            printf "%s", (key == 1 ? "{\"taxes\": " : ", \"zzz\": ")
            if (key + 1 >= ARGC) { printf "0"; continue }
            printf "["
            for (entry = 0; entry < ARGV[key + 1]; entry++) printf "%s\"rise\"", (entry ? ", " : "")
            printf "]"
        }
        print "}"
    }' "$@"
}

# Each of the manual's rules, from both sides of each of its bounds.
while read -r list shape <&3; do
    # shellcheck disable=SC2086 # the shape is several numbers
    run_with_list "$(object $shape)"
    claim="a JSON object with keys and arrays of the sizes $shape"
    case $list in
    keys) check "$claim is read by its keys" stdout_is "$(scores 2 1)" ;;
    array) check "$claim is read by its array" answers "$(scores 1 1)" ;;
    empty) check "$claim has no usable word" fails 3 'expected at least one word' ;;
    ambiguous) check "$claim is ambiguous" fails 3 '<stdin>:1:1: expected one list of words, found JSON with' ;;
    esac
done 3<<'EOF'
keys 1
keys 11
empty 1 0
empty 10 0
keys 11 0
array 1 1
array 2 1
array 10 1
keys 11 1
keys 11 10
array 11 11
keys 2 1 1
ambiguous 2 2 1
ambiguous 2 1 2
keys 11 10 10
ambiguous 11 1 11
ambiguous 3 3 0 0
EOF
for list in '[["boat"], ["rise"]]' '{"words": ["boat", ["rise"]]}' '{"a": {"b": ["boat"], "c": ["rise"]}}'; do
    run_with_list "$list"
    check "the list $list is ambiguous" fails 3 'expected one list of words'
done

# notes LIST POINTS WORDS NOTE
notes() {
    run_with_list "$1"
    check "the list $1 gets its score and the note $4" fails 0 "$4" "$(scores "$2" "$3")"
}

notes '4|annex/GDS|boat/SM|rise/RSJ|taxes|' 2 1 ':2:1: note: skipped 4 of 5 entries, mostly for Hunspell flags'
notes "don't|rise|Rise|it\\0342\\0200\\0231s|" 1 1 ':1:1: note: skipped 2 of 4 entries, for apostrophes'
notes 'caf\0303\0251|rise|' 1 1 'for accents, as in "café"'
notes 'rise 12|boat 7|' 2 2 'skipped 2 of 4 entries, for digits'
notes '"sea tax"|"say ""tax"" now"|rise|' 1 1 'skipped 2 of 3 entries, for spaces or punctuation'
notes '{"boat": "tax \\" sea", "rise": {"sea": 1}}' 2 2 'skipped 2 of 4 entries, for being JSON values'
notes '{"sea": ["boat", "rise", "ri5e"]}' 2 2 'skipped 1 of 3 entries, for digits'
notes '{"sea": ["boat"], "tax": ["rise"], "zzz": 1}' 2 2 'skipped 2 of 5 entries, for being JSON values'
notes '["boat", null, {"sea": "tax"}, "rise"]' 2 2 'skipped 3 of 5 entries, for being JSON values'
notes 'sea|t4x|{"x": ["rise", "taxes"]}|boat' 5 4 ':2:1: note: skipped 1 of 5 entries, for digits'
notes '["caf\\u00e9", "rise"]' 1 1 'skipped 1 of 2 entries, for accents'
notes '["don\\u0027t", "it\\u2019s", "rise"]' 1 1 'skipped 2 of 3 entries, for apostrophes'
notes '["a\\u0026b", "rise"]' 1 1 'skipped 1 of 2 entries, for spaces or punctuation'
notes '"x"tax|rise|' 1 1 'skipped 1 of 2 entries, for spaces or punctuation, as in ""x"tax"'
notes '//|["boat",|"rise"]|' 2 2 'skipped 1 of 3 entries'

several='note: this line has several words'
notes 'BOAT\ta vessel|TAXES\tplural of tax|' 4 3 ":1:6: $several"
notes 'word,kind|boat,noun|rise,verb|' 2 2 "$several"
notes 'boat|rise|sea tax|' 4 4 ":3:5: $several"
for list in '# left out: tax sea|boat|rise|' 'boat|# tax|'; do
    run_with_list "$list"
    check "the comment in $list gets a note" stderr_has "$several"
done

# recipe START: prints the line of the manual's commands that starts so.
recipe() { sed -n "s/\\\\e/\\\\/g; /^$1.* words.txt.*|\$/p" "$BUILD/boggle.1"; }

# follow LIST ENCODING START: the list gets a note that points to the manual. The manual's command
# with that start then turns it into BOAT, RISE and TAXES.
follow() {
    {
        case $2 in
        UTF-16LE) printf '\377\376' ;;
        *-marked) printf '\357\273\277' ;;
        esac
        lines "$1" | iconv -f UTF-8 -t "${2%-marked}"
    } >"$tmp/words.txt"
    run boggle --dict "$tmp/words.txt" "$tmp/board"
    check "the note on $1 in $2 points to the manual" stderr_has 'see WORD LISTS in man boggle'
    case $2 in
    UTF-8*) command=$(recipe "$3") ;;
    *) command="$(recipe "iconv -f ${2%LE}") $(recipe "$3" | sed 's/< words.txt//')" ;;
    esac
    run sh -c "cd '$tmp' && $command boggle --dict - board"
    check "the manual's command mends $1 in $2" answers "$(scores 4 3)"
}

follow '4|1st/p|boat/SM|rise/RSJ\tpo:verb|taxes|' UTF-8 'LC_ALL=C sed'
follow '3|boat/SM|rise/RSJ|taxes|' UTF-16LE 'LC_ALL=C sed'
follow 'boat\r|rise!\r|taxes%\r|' UTF-8 "sed 's"
follow "boat\\r|boat's\\r|Rise\\r|taxes\\r|" UTF-8 'LC_ALL=C grep'
follow 'boat,sea\r|  rise  tax\r|taxes;sea\r|' UTF-8-marked tr
follow 'boat,sea\rrise tax\rtaxes\r' UTF-8 tr
follow 'boat 12|rise 7|taxes 1|' UTF-8 tr
only_with perl perl -MUnicode::Normalize -e 1
for encoding in UTF-8-marked ISO-8859-1 UTF-16LE; do
    follow 'boat|caf\0303\0251|ris\0303\0251|taxes|' $encoding perl
done
follow 'boat|rise\0314\0201|taxes|' UTF-8 perl
end_only

only_with jq command -v jq
follow '[{"word": "boat"}, {"word": "rise"}, {"word": "taxes"}]' UTF-8 'jq.*strings'
follow '{"4": ["boat", "rise"], "5": ["taxes"]}' UTF-8 'jq.*strings'
follow '{"boat": ["sea", "tax", "ship"], "rise": ["sea"], "taxes": []}' UTF-8 'jq.*keys'
end_only

run_with_list "don't|at|"
check 'a list with no usable word is refused' fails 3 'expected at least one word'
check 'a list with no usable word is told why' stderr_has 'skipped 1 of 2 entries, for apostrophes'
run_with_list '[{"word": "boat"}]'
check 'JSON of another shape is refused' fails 3 'for being JSON values'
run_with_list '["boat", "rise"'
check 'JSON that is cut short is refused' fails 3 '<stdin>:1:16: expected the JSON'
run_with_list '["boat", "ri'
check 'JSON that is cut inside a string is refused' fails 3 '<stdin>:1:10: expected a JSON string'
run_with_list '["boat", "rise"}'
check 'JSON with the wrong closing bracket is refused' fails 3 '<stdin>:1:16: expected the JSON'
run_with_list "$(printf '%0999d' 0 | tr 0 '[')\"boat\""
check 'JSON that is nested too deeply is refused' fails 3 '<stdin>:1:101: expected JSON of up to 100 levels'
run_with_list 'rise|a\0b|'
check 'a binary list is refused' fails 3 '<stdin>:2:1: expected a word'
for command in gzip 'iconv -f UTF-8 -t UTF-16LE'; do
    printf '"boat"\nrise\n' | $command >"$tmp/list"
    run boggle --dict "$tmp/list" "$tmp/board"
    check "a list through $command is refused as not text" fails 3 'this is not text'
done
finish
