#!/bin/sh
# The right answer or a clear error: untidy inputs, broken ones, and the limits.
. tests/cli/lib.sh

nbsp=$(printf '\302\240')
wide=$(printf '\343\200\200')
zero_width=$(printf '\342\200\213')

# untidy FORM: rewrites standard input as someone's editor, shell or browser might.
untidy() {
    case $1 in
    crlf) awk '{ printf "%s\r\n", $0 }' ;;
    cr) tr '\n' '\r' ;;
    mixed-ends) awk '{ printf "%s%s", $0, NR % 3 ? NR % 2 ? "\r\n" : "\n" : "\r" }' ;;
    no-final-end) printf '%s' "$(cat)" ;;
    control-z) printf '%s\032' "$(cat)" ;;
    utf-8-mark) printf '\357\273\277' && cat ;;
    utf-16-le) printf '\377\376' && untidy crlf | iconv -f UTF-8 -t UTF-16LE ;;
    utf-16-be) printf '\376\377' && iconv -f UTF-8 -t UTF-16BE ;;
    no-blank-lines) grep . ;;
    more-blanks) awk '{ printf "\n \t%s\t \n", $0 }' ;;
    one-line) tr '\n' ' ' ;;
    web-spaces) sed "s/ /$wide/g; s/^/$zero_width/; s/\$/$nbsp/" ;;
    lower-case) tr '[:upper:]' '[:lower:]' ;;
    esac
}

for folder in $folders; do
    problem=${folder#samples/}
    sample=$folder/statement
    for form in crlf cr mixed-ends no-final-end control-z utf-8-mark utf-16-le utf-16-be \
        no-blank-lines more-blanks one-line web-spaces lower-case; do
        [ "$problem $form" != 'algospot lower-case' ] || continue
        untidy "$form" <"$sample.in" >"$tmp/in"
        run solver "$problem" "$tmp/in"
        check "$problem in the form $form gets the right answers" answers_as "$sample.out"
        cmp -s "$sample.in" "$tmp/in" && continue
        run solver "$problem" --validate "$tmp/in"
        check "$problem in the form $form is not valid" fails 3 "$tmp/in:"
    done
    { printf 'Sample Input 1\n\n' && cat "$sample.in"; } >"$tmp/in"
    run solver "$problem" "$tmp/in"
    check "$problem under a heading gets the right answers and a note" \
        answers_with_note ':1:1: note: skipped this line' "$(cat "$sample.out")|"
done

board='TNXO|AAEI|IOSR|BFRH'
score='Score for Boggle game #'
long=$(copies 255 A)

given '1|T N X O|A A E I|I O S R|B\tF\tR\tH|1|TAXES|' boggle
check 'rows may be typed with spaces' answers "${score}1: 2|"
given "2|$board|0|$board|4|AT|taxes|TAXES|$long|" boggle
check 'odd counts, odd lengths and a repeat are accepted' answers "${score}1: 0|${score}2: 2|"
given '0|' boggle
check 'an input of no games has no output' answers ''
given "1|urlpm|xpret|giaet|xtnzy|xoqrs|3|Girl|Girl|$long|" boggle --format algospot
check 'algospot echoes words as typed' answers "Girl YES|Girl YES|$long NO|"
given "3|hat|HAT|hats|1|HATS|XXXX|XXXX|XXXX|" boggle --format gcpc2013
check 'gcpc2013 counts a repeat once' answers '2 HATS 2|'
given '3|1 3|3 0 2 0|1 4|' marbles --single-group
check '--single-group counts a row of one group' answers '1|1|0|'

given "3$board|2|RISE|TAXES$board|0$board|1|OATS||" boggle
check 'a page that lost its blank lines is read, with a note' \
    answers_with_note ':1:1: note: read as a page that has lost' \
    "${score}1: 3|${score}2: 0|${score}3: 0|"
given "2$board|1|TAXES||$board|1|RISE|" boggle
check 'a blank line after a word that seemed stuck to a row is refused' \
    fails 3 '<stdin>:7:1: game 1: expected no blank'
given "1$board||1|RISE|" boggle
check 'a blank line in a file that lost its blank lines is refused' \
    fails 3 '<stdin>:5:1: game 1: expected no blank'
given "2$board|1|RISE|$board|1|RISE|" boggle
check 'a last word with no row stuck to it is refused' \
    fails 3 '<stdin>:6:1: game 1: expected a word with the next'

# refuses INPUT MESSAGE OUTPUT COMMAND [ARG...]
refuses() {
    input=$1 message=$2 output=$3
    shift 3
    given "$input" "$@"
    check "$* refuses $input with $message" fails 3 "$1:<stdin>:$message" "$output"
}

refuses '' '1:1: expected the number of games (0 to 2147483647), found the end of the input' '' \
    boggle
refuses "$board|1|RISE|" '1:1: expected the number of games' '' boggle
refuses "Input|1 $board|0|" '1:1: expected the number of games' '' boggle
refuses "-1|1|$board|0|" '1:1: expected the number of games' '' boggle
refuses '1|TNXO|AAE|IOSR|' '3:1: game 1: expected a row of 4 letters, found "AAE"' '' boggle
refuses '1|TNXO| AAEII|' '3:2: game 1: expected a row of 4 letters, found "AAEII"' '' boggle
refuses '1|TN|XO|' '2:1: game 1: expected a row of 4 letters, found "TN"' '' boggle
refuses '1|T N 0 O|' '2:5: game 1: expected a row of 4 letters, found "0"' '' boggle
refuses '1|TNXO|I0SR|' '3:1: game 1: expected a row of 4 letters, found "I0SR"' '' boggle
refuses "1|$board|2|RISE|RI5E|" '8:1: game 1: expected a word' '' boggle
refuses "1|$board|1|A\\033[2J|" \
    '7:1: game 1: expected a word of 1 to 255 letters, found "A\x1b[2J"' '' boggle
refuses "2|$board|1|RISE|TNXO" '8:5: game 2: expected a row' "${score}1: 1|" boggle
refuses "1|$board|1|RISE|RISE|" '8:1: expected nothing after the last game' "${score}1: 1|" boggle
refuses '2|2 4 4|2 4|2 4 4|' '3:4: query 2: expected a number of marbles' '8|' marbles
refuses '1|2 4 4 4|' '2:7: query 1: expected the line to end after 2 counts, found "4"' '' marbles

given '2 2 4|4 2 3 3|' marbles
check 'a lost count of queries gets a note' \
    answers_with_note ':1:1: note: the first line is a whole query' '8|0|'
for mode in --explain --validate; do
    given '2 3 3|2 4 4|2 6 6|' marbles "$mode"
    check "a lost count of queries is named in the error of $mode" \
        one_message 'number of queries may be missing'
done
given "2||$board|2|RISE||$board|1|RISE|" boggle
check 'a missing word is traced to its list' fails 3 'ran on past the blank line 9,' "${score}1: 2|"
given "3|AB|CD||1|$board|" boggle --format gcpc2013
check 'a missing word of gcpc2013 is traced to its list' fails 3 'ran on past the blank line 4,'

for folder in $folders; do
    for command in 'gzip -c' 'iconv -f UTF-8 -t UTF-16LE' 'iconv -f UTF-8 -t UTF-16BE'; do
        $command "$folder/statement.in" >"$tmp/in"
        run solver "${folder#samples/}" "$tmp/in"
        check "$folder through $command is refused as not text" \
            fails 3 'not text: it has a zero byte, as in a compressed file or in UTF-16 without'
    done
done

refuses "1||$board|1|AT|" '8:1: game 1: expected a word of 3 to 16 capitals' '' boggle --validate
refuses "1||$board|2|HAT|HAT|" \
    '9:1: game 1: expected a word that is not in the list already, found "HAT"' '' boggle --validate
refuses '1||TNXO|AAeI|' '4:1: game 1: expected a row in capitals' '' boggle --validate
refuses "1||$board|1|RISe|" '8:1: game 1: expected a word in capitals' '' boggle --validate
refuses "1|||$board|" '3:1: game 1: expected no more white space, found a blank line' '' \
    boggle --validate
refuses '1|1 8|' '2:3: query 1: expected a number of marbles (0 to 7)' '' marbles --validate
refuses '1|1 07|' '2:3: query 1: expected a number of marbles without a leading' '' \
    marbles --validate
refuses '1|1  7|' '2:3: query 1: expected no more white space, found a space' '' marbles --validate
refuses '1|1 7||' '3:1: expected no more white space, found a blank line' '' marbles --validate
run boggle --format gcpc2013 --validate tests/cli/beyond/gcpc2013/no-word-on-a-board.in
check 'a board with no word is not valid' \
    fails 3 ':11:1: board 2: expected a board with a word of the list'

# A new format may share its layout with another, and then reads that one's files. None of the first
# four do.
may_share_layout() { ! contains "$folders" "/$actual" || ! contains "$folders" "/$problem"; }

# Where a format refuses another's file, it names that one, for a new format too.
for folder in samples/*; do
    actual=${folder#samples/}
    solver "$actual" --generate --seed 1 >"$tmp/long"
    for problem in samples/*; do
        problem=${problem#samples/}
        case $problem,$actual in
        "$actual",*) continue ;;
        uva11125,*) advice='for boggle' ;;
        *,uva11125) advice='for marbles' ;;
        *) advice="--format $actual" ;;
        esac
        for input in "$folder/statement.in" "$tmp/long"; do
            run solver "$problem" "$input"
            if [ "$status" -eq 0 ] && may_share_layout; then continue; fi
            check "${input##*/} of $actual, given as $problem, is refused" status_is 3
            check "${input##*/} of $actual, given as $problem, is told its format" \
                one_message "$advice"
        done
    done
    # Its own file, broken at its end, is no other format's.
    echo '?' >>"$tmp/long"
    run solver "$actual" "$tmp/long"
    check "a file of $actual that is broken at its end is told no other format" \
        grep -q 'found "?"$' "$tmp/err"
done
given '4|TNXO|AAE|IOSR|BFRH|1|RISE|' boggle
check 'a short row is no other format' grep -q 'found "AAE"$' "$tmp/err"
for board in perslatgsineters tnxo/aaei/iosr/bfrh '2 2|A B|C D' 'AB|CD||EF|GH'; do
    given "$board|" boggle
    check "the bare board $board is sent to --dict" fails 3 'for --dict'
done
finish
