#!/bin/sh
# --explain, --validate, --extract, --generate and --check.
. tests/cli/lib.sh

has_answer_lines() { grep -xFf "$1" "$tmp/out" | cmp -s - "$1"; }

for folder in samples/*; do
    problem=${folder#samples/}
    run solver "$problem" --validate "$folder/statement.in"
    check "$problem: the sample is valid" answers ''
    run solver "$problem" --explain "$folder/statement.in"
    check "$problem: --explain has the answers" quietly has_answer_lines "$folder/statement.out"
    run solver "$problem" --check "$folder/statement.out" "$folder/statement.in"
    check "$problem: --check accepts" reports 0 Accepted
    for kind in random edge; do
        solver "$problem" --generate --seed 7 --kind "$kind" >"$tmp/generated"
        run solver "$problem" --validate "$tmp/generated"
        check "$problem: $kind is valid" answers ''
    done
done

run sh tests/cli/generated.sh
check 'a seed gives the same bytes everywhere' answers_as tests/cli/generated.txt
boggle --generate >"$tmp/generated"
run boggle --generate
check 'no seed differs' test "$(cksum <"$tmp/out")" != "$(cksum <"$tmp/generated")"

given '1 2 4 4' marbles --explain --limit 2
check '--limit' answers 'Query 1|4 of A, 4 of B:|  AAABBABB|  AABAABBB|  and 6 more|8|'
# The limit of 13, in each colour, reaches each far end of the table of dead ends.
for bag in '13 13 0 0' '13 4 4 0' '0 13 4 4' '4 0 13 4' '4 4 0 13' '0 0 13 13'; do
    given "1 4 $bag" marbles --explain --limit 100000
    check "$bag has as many rows as are counted" quietly test "$(grep -c '^  [A-D]*$' "$tmp/out")" = "$(tail -n 1 "$tmp/out")"
done
given '3  1 0  2 0 2  1 5' marbles --explain --single-group
check 'the empty row' quietly stdout_has 'the empty row'
check 'a single group' quietly grep -qx '  BB' "$tmp/out"

run boggle --extract 2 samples/uva11283/statement.in
check '--extract' answers '1||FNEI|OBCN|EERI|VSIR|1|BEER|'
given '2 icpc acm 2 acma apca togi nest pcmm rxai orcn gpcg' boggle --format gcpc2013 --extract 2
check '--extract keeps the word list, and cleans' answers '2|ICPC|ACM||1|PCMM|RXAI|ORCN|GPCG|'
run marbles --extract 7 samples/uva11125/statement.in
check '--extract past the end' fails 2 'there is no query 7: the input has 6'

score='Score for Boggle game #'
given "${score}1: 7|${score}2: 0|" boggle --check - samples/uva11283/statement.in
check '--check counts the cases' reports 1 'Wrong answer: 2 of 2 cases differ' "> ${score}1: 7"
check '--check marks the column' grep -qx ' \{28\}^' "$tmp/out"
check '--check explains' stdout_has 'TAXES 2, RISE 1, BOAT 1, FROSH 2'
given '0|8 |12|174|1234|1440|' marbles --check - samples/uva11125/statement.in
check '--check shows white space' reports 1 'Presentation error: 1 of 6' '> 8_\n'
given '0 8 12||174\t1234 1440' marbles --check - --ignore-space samples/uva11125/statement.in
check '--check --ignore-space' reports 0 Accepted
run sh -c "yes '' | marbles --check - samples/uva11125/statement.in"
check '--check of endless blank lines' reports 1 'Wrong answer' 'output limit'
run sh -c "yes '' | cat samples/uva11125/statement.out - | marbles --check - --ignore-space samples/uva11125/statement.in"
check 'and of those after the answers' reports 1 'Wrong answer' 'output limit'
given '8 CONTEST 4|' boggle --format gcpc2013 --check - samples/gcpc2013/statement.in
check '--check of a short output' reports 1 'Wrong answer: 2 of 3' '> (nothing more)'
given '0|8|12|174|1234|1440|0|' marbles --check - samples/uva11125/statement.in
check '--check of a long output' reports 1 'Wrong answer: the output goes on'
run marbles --check /dev/zero samples/uva11125/statement.in
check '--check of an endless output' reports 1 'Wrong answer'
given '2|2 4 4|' marbles --check samples/uva11125/statement.out
check '--check on bad input' fails 3 '<stdin>:3:1: query 2'
finish
