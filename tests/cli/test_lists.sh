#!/bin/sh
# The word lists of --dict, as people have them.
. tests/cli/lib.sh

# On this board BOAT, RISE, TAX and SEA are 1 point each, TAXES and SOFIA are 2, and ANNEX is not
# there.
echo tnxo/aaei/iosr/bfrh >"$tmp/board"
run_with_list() { given "$1" boggle --dict - "$tmp/board"; }

# scores POINTS WORDS: prints the board's line of output.
scores() { printf '%s\\t%s\\tTNXO/AAEI/IOSR/BFRH|' "$1" "$2"; }

# reads LIST POINTS WORDS
reads() {
    run_with_list "$1"
    check "the list $1 scores $2, with no note" answers "$(scores "$2" "$3")"
}

# notes LIST POINTS WORDS NOTE
notes() {
    run_with_list "$1"
    check "the list $1 scores $2, with the note $4" answers_with_note "$4" "$(scores "$2" "$3")"
}

# refuses LIST MESSAGE
refuses() {
    run_with_list "$1"
    check "the list $1 is refused with $2" fails 3 "$2"
    check "the refusal of $1 points to the manual" stderr_has 'see WORD LISTS in man boggle'
}

# Entries.
reads '"annex"\r|"boat"\r|"rise"\r|"taxes"\r|' 4 3
reads '"boat";" rise ",taxes' 4 3
reads 'boat|rise,|taxes|at|' 4 3
notes "don't|rise|Rise|it\\0342\\0200\\0231s|" 1 1 \
    ':1:1: note: skipped 2 of 4 entries, for apostrophes'
notes 'caf\0303\0251|rise|' 1 1 'for accents, as in "café"'
notes 'sea|t4x|rise|' 2 2 ':2:1: note: skipped 1 of 3 entries, for digits'
notes '"sea tax"|"say ""tax"" now"|rise|' 1 1 'skipped 2 of 3 entries, for spaces or punctuation'
notes '"x"tax|rise|' 1 1 'skipped 1 of 2 entries, for spaces or punctuation, as in ""x"tax"'

# Numbers, bare punctuation and comments are no entries.
reads 'rise 12|boat 7|' 2 2
reads '1. rise|2) boat|[3] taxes|' 4 3
reads 'rise,0.5,1.2e-05|boat,"1,234",-3%|' 2 2
reads '- rise - 12|- boat - 7|' 2 2
reads '# left out: tax sea|boat|rise|' 2 2
reads 'boat|  #tax\rrise|# sea' 2 2
reads '# from Sofia|boat rise taxes|' 4 3

# Lines with several words are skipped only if they are fewer than one in ten.
several='note: this line has several words'
notes "Sofia list|$(copies 10 'boat|')" 1 1 \
    ':1:1: note: skipped 2 of 12 entries, for sharing a line, as in "Sofia"'
notes "Sofia list|$(copies 9 'boat|')" 3 2 ":1:1: $several"
notes "$(copies 10 'boat|')Sofia's list|" 1 1 ':11:1: note: skipped 2 of 12 entries'
notes 'BOAT\ta vessel|TAXES\tplural of tax|' 4 3 ":1:1: $several"
notes 'word,kind|boat,noun|rise,verb|' 2 2 "$several"
notes 'boat|rise|sea tax|' 4 4 ":3:1: $several"

# Where every word is read, 10 repeats are allowed and 11 are not.
notes "rise sea|$(copies 10 'sea|')tax boat|" 4 4 "$several"
refuses "rise sea|$(copies 11 'sea|')tax boat|" \
    ':1:1: expected a list of words, found 11 repeats, and several words on 2 of 13 lines'
check 'a refusal for repeats shows the first line' stderr_has 'as "rise" and "sea" here'
refuses "$(copies 7 'boat\tn|')" 'found 12 repeats'
notes 'Ab ab Ac ac Ad ad Ae ae Af af Ag ag|Ah ah Ai ai Aj aj Ak ak Sea sea|' 1 1 "$several"
reads "$(copies 20 'boat ')" 1 1
reads "$(copies 20 'boat|')" 1 1

# A list is refused if more than 10 entries are skipped, and they outnumber the rest.
notes '4|annex/GDS|boat/SM|rise/RSJ|taxes|' 2 1 \
    ':2:1: note: skipped 3 of 4 entries, for Hunspell flags'
notes "rise|$(copies 10 'boat/SM|')" 1 1 'skipped 10 of 11 entries'
notes "$(copies 11 'rise|boat/SM|')" 1 1 'skipped 11 of 22 entries'
refuses "$(copies 10 'rise|boat/SM|')boat/SM|" \
    ':2:1: expected a list of words, but skipped 11 of 21 entries, for Hunspell flags'
refuses "don't|at|" 'expected at least one word'
check 'a list with no usable word is told why' stderr_has 'skipped 1 of 2 entries, for apostrophes'
refuses '# boat|' 'expected at least one word'

# JSON.
reads '["annex", "boat",| "rise", "taxes"]|' 4 3
reads '["annex","boat","rise","taxes",""]' 4 3
reads '{|  "annex": 1,|  "boat": true,|  "rise": [1, 2],|  "taxes": [{}]|}|' 4 3
reads '{"words":["annex","boat","rise","taxes"]}' 4 3
reads '{"data":{"words":["boat","rise","taxes"]}}' 4 3
reads '{|  "count": 4,|  "sea": "tax",|  "list": ["annex",| "boat",| "rise",| "taxes"|  ]|}|' 4 3
reads '[null,"taxes","rise"]' 3 2
reads '[ 1, true, {}, false, "taxes", "rise"]' 3 2
reads '//|["boat",|"rise"]|' 2 2
notes '["boat", rise]' 1 1 'skipped 1 of 2 entries, for lacking quotes in JSON'
notes '{"sea": ["boat", "rise", "ri5e"]}' 2 2 'skipped 1 of 3 entries, for digits'
notes 'sea|t4x|{"x": ["rise", "taxes"]}|boat' 5 4 ':2:1: note: skipped 1 of 5 entries, for digits'
notes "Sofia list|[$(copies 10 '"boat",')]" 1 1 'skipped 2 of 12 entries, for sharing a line'
notes '["caf\\u00e9", "rise"]' 1 1 'skipped 1 of 2 entries, for accents'
notes '["don\\u0027t", "it\\u2019s", "rise"]' 1 1 'skipped 2 of 3 entries, for apostrophes'
notes '["a\\u0026b", "rise"]' 1 1 'skipped 1 of 2 entries, for spaces or punctuation'
notes "[see \"Sofia\"]|$(copies 10 'boat|')" 1 1 'skipped 2 of 12 entries, for sharing a line'

# The strings that are outside the list count as skipped only if they outnumber those inside it.
outside="for being outside the JSON's list"
reads '{"boat": "tax \\" sea", "rise": {"sea": 1}}' 2 2
reads '{"sea": ["boat"], "tax": ["rise"], "zzz": 1}' 2 2
reads '["boat", null, {"sea": "tax"}, "rise"]' 2 2
reads "{$(copies 11 '"boat": {"kind": "noun"},')}" 1 1
notes '{"boat": {"kind": "noun"}}' 1 1 "skipped 2 of 3 entries, $outside"
notes '{"sea":"x","tax":1,"a":2,"b":3,"words":["boat","rise","taxes"]}' 4 3 \
    "skipped 6 of 9 entries, $outside"
notes '{"sources":["enable"],"words":{"taxes":1,"rise":1,"boat":1}}' 0 0 \
    ":1:3: note: skipped 5 of 6 entries, $outside, as in \"sources\""
refuses "{\"sources\":[\"enable\"],\"words\":{$(copies 9 '"boat":1,')}}" \
    "skipped 11 of 12 entries, $outside"
refuses '[{"word": "boat"}]' "$outside"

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
    keys) check "$claim is read by its keys" answers "$(scores 2 1)" ;;
    array) check "$claim is read by its array" answers "$(scores 1 1)" ;;
    noted) check "$claim is read by its array, with a note" \
        answers_with_note "$outside" "$(scores 1 1)" ;;
    empty) check "$claim has no usable word" fails 3 'expected at least one word' ;;
    ambiguous) check "$claim is ambiguous" fails 3 ':1:1: expected one list of words, found JSON' ;;
    esac
done 3<<'EOF'
keys 1
keys 11
empty 1 0
empty 10 0
keys 11 0
array 1 1
noted 2 1
noted 10 1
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
refuses '[["boat"], ["rise"]]' 'expected one list of words, found JSON with 3 arrays'
refuses '{"words": ["boat", ["rise"]]}' 'expected one list of words, found JSON with 2 arrays'
refuses '{"a": {"b": ["boat"], "c": ["rise"]}}' 'expected one list of words'
second='expected one list of words, found a second JSON value'
refuses '{"word":"taxes"}|{"word":"rise"}|' ":2:1: $second"
refuses '{"word":"taxes","tags":["noun"]}|{"word":"rise","tags":["verb"]}|' ":2:1: $second"
refuses '{"word":"taxes"}, {"word":"rise"}' ":1:19: $second"
refuses '["taxes", "noun"]|["rise", "verb"]|' ":2:1: $second"

printf '{"licence": "%s", "words": ["boat", "rise", "taxes"]}' \
    "$(copies 20000 'free ')" >"$tmp/list"
run boggle --dict "$tmp/list" "$tmp/board"
check 'a JSON string of 100 KB outside the list does no harm' answers "$(scores 4 3)"

# Broken files.
run_with_list '["boat", "rise"'
check 'JSON that is cut short is refused' fails 3 '<stdin>:1:16: expected the JSON'
run_with_list '["boat", "ri'
check 'JSON that is cut inside a string is refused' fails 3 '<stdin>:1:10: expected a JSON string'
run_with_list '{"boat": 1, "ri'
check 'JSON that is cut inside a key is refused' fails 3 '<stdin>:1:13: expected a JSON string'
run_with_list '{"boat": '
check 'JSON that is cut before a value is refused' fails 3 '<stdin>:1:10: expected the JSON'
run_with_list "[\"boat\", \"$(copies 256 a)\"]"
check 'a quoted word of 256 letters is refused' fails 3 ':1:11: expected a word of up to 255'
run_with_list '["boat", "rise"}'
check 'JSON with the wrong closing bracket is refused' fails 3 '<stdin>:1:16: expected the JSON'
run_with_list "$(copies 999 '[')\"boat\""
check 'JSON that is nested too deeply is refused' \
    fails 3 '<stdin>:1:101: expected JSON of up to 100 levels'
yes '[' | head -n 100000 >"$tmp/list"
run boggle --dict "$tmp/list" "$tmp/board"
check 'line after line of [ is refused as soon as it is too deep' \
    fails 3 ':101:1: expected JSON of up to 100 levels'
run_with_list 'rise|a\0b|'
check 'a binary list is refused' fails 3 '<stdin>:2:1: expected a word'
for command in gzip 'iconv -f UTF-8 -t UTF-16LE'; do
    printf '"boat"\nrise\n' | $command >"$tmp/list"
    run boggle --dict "$tmp/list" "$tmp/board"
    check "a list through $command is refused as not text" fails 3 'this is not text'
done

# recipe START: prints the line of the manual's commands that starts so.
recipe() { sed -n "s/\\\\e/\\\\/g; /^$1.* words.txt.*|\$/p" "$BUILD/boggle.1"; }

# follow START ENCODING LIST: the list gets a note or a refusal that points to the manual. The
# manual's command with that start then turns the list into BOAT, RISE and TAXES.
follow() {
    {
        case $2 in
        UTF-16LE) printf '\377\376' ;;
        *-marked) printf '\357\273\277' ;;
        esac
        lines "$3" | iconv -f UTF-8 -t "${2%-marked}"
    } >"$tmp/words.txt"
    run boggle --dict "$tmp/words.txt" "$tmp/board"
    check "the message on $3 in $2 points to the manual" stderr_has 'see WORD LISTS in man boggle'
    case $2 in
    UTF-8*) command=$(recipe "$1") ;;
    *) command="$(recipe "iconv -f ${2%LE}") $(recipe "$1" | sed 's/< words.txt//')" ;;
    esac
    run sh -c "cd '$tmp' && $command boggle --dict - board"
    check "the manual's command fixes $3 in $2" answers "$(scores 4 3)"
}

# With a byte order mark, each command must keep the first word too.
for encoding in UTF-8 UTF-8-marked UTF-16LE; do
    follow 'LC_ALL=C tr' $encoding 'boat/SM|rise/RSJ\tpo:verb|taxes|'
    follow 'LC_ALL=C tr' $encoding 'boat,sea\r|  rise  tax\r|taxes;sea\r|'
    follow 'LC_ALL=C sed' $encoding "boat\\r|boat's\\r|Rise\\r|from Sofia\\r|taxes\\r|"
    follow "sed 's" $encoding 'boat\r|rise!\r|taxes%\r|'
    follow 'tr -s' $encoding "$(copies 9 'boat,rise\ttaxes|')"
done
follow 'LC_ALL=C tr' UTF-8 '3|boat/SM|rise/RSJ|taxes|'
follow 'LC_ALL=C tr' UTF-8 'boat,sea\rrise tax\rtaxes\r'
lines '1,boat,sea|2,rise,tax|3,taxes,sea|' >"$tmp/words.txt"
run sh -c "cd '$tmp' && $(recipe 'LC_ALL=C tr' | sed 's/1 }/2 }/') boggle --dict - board"
check "the manual's command takes the word that follows a rank" answers "$(scores 4 3)"
only_with perl perl -MUnicode::Normalize -e 1
for encoding in UTF-8-marked ISO-8859-1 UTF-16LE; do
    follow perl $encoding 'boat|caf\0303\0251|ris\0303\0251|taxes|'
done
follow perl UTF-8 'boat|rise\0314\0201|taxes|'
end_only

only_with jq command -v jq
follow 'jq.*word?' UTF-8 '[{"word": "boat", "in": "sea"}, {"word": "rise"}, {"word": "taxes"}]'
follow 'jq.*word?' UTF-8 '{"word": "boat", "tags": ["sea"]}|{"word": "rise"}|{"word": "taxes"}|'
follow 'jq.*arrays' UTF-8 '{"from": "Sofia", "4": ["boat", "rise", "annex"], "5": ["taxes"]}'
follow 'jq.*arrays' UTF-8 '["boat", "rise"]|["taxes"]|'
follow 'jq.*keys' UTF-8 '{"boat": ["sea", "tax", "ship"], "rise": ["sea"], "taxes": []}'
follow 'jq.*keys' UTF-8 '{"sources": ["Sofia"], "words": {"taxes": 1, "rise": 1, "boat": 1}}'
end_only
finish
