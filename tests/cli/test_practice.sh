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
    check "$problem: --check accepts the sample's answers" reports 0 Accepted
    for kind in random edge; do
        solver "$problem" --generate --seed 7 --kind "$kind" >"$tmp/generated"
        run solver "$problem" --validate "$tmp/generated"
        check "$problem: a generated $kind input is valid" answers ''
    done
done

run sh tests/cli/generated.sh
check 'a seed gives the same bytes everywhere' answers_as tests/cli/generated.txt
boggle --generate >"$tmp/generated"
run boggle --generate
check 'without a seed, each generated input differs' \
    test "$(cksum <"$tmp/out")" != "$(cksum <"$tmp/generated")"

given '1 2 4 4' marbles --explain --limit 2
check '--limit lists that many rows, and counts the rest' \
    answers 'Query 1|4 of A, 4 of B:|  AAABBABB|  AABAABBB|  and 6 more|8|'
# The limit of 13, in each colour, reaches each far end of the memo that listing uses.
for bag in '13 13 0 0' '13 4 4 0' '0 13 4 4' '4 0 13 4' '4 4 0 13' '0 0 13 13'; do
    given "1 4 $bag" marbles --explain --limit 100000
    check "$bag has as many rows as are counted" \
        quietly test "$(grep -c '^  [A-D]*$' "$tmp/out")" = "$(tail -n 1 "$tmp/out")"
done
given '3  1 0  2 0 2  1 5' marbles --explain --single-group
check '--explain speaks of the empty row' quietly stdout_has 'the empty row'
check '--explain --single-group lists a row of one group' quietly grep -qx '  BB' "$tmp/out"

run boggle --extract 2 samples/uva11283/statement.in
check '--extract prints one game as an input' answers '1||FNEI|OBCN|EERI|VSIR|1|BEER|'
given '2 icpc acm 2 acma apca togi nest pcmm rxai orcn gpcg' boggle --format gcpc2013 --extract 2
check '--extract keeps the word list, and cleans' answers '2|ICPC|ACM||1|PCMM|RXAI|ORCN|GPCG|'
run marbles --extract 7 samples/uva11125/statement.in
check '--extract past the last case is refused' fails 2 'there is no query 7: the input has 6'

score='Score for Boggle game #'
given "${score}1: 7|${score}2: 0|" boggle --check - samples/uva11283/statement.in
check '--check counts the cases' \
    rejects_and_fits 'Wrong answer: 2 of 2 cases differ' "> ${score}1: 7"
check '--check marks the column' grep -qx ' \{28\}^' "$tmp/out"
check '--check explains the first wrong case' stdout_has 'TAXES 2, RISE 1, BOAT 1, FROSH 2'
given '0|8 |12|174|1234|1440|' marbles --check - samples/uva11125/statement.in
check '--check shows white space' rejects_and_fits 'Presentation error: 1 of 6' '> 8_\n'
given '0 8 12||174\t1234 1440' marbles --check - --ignore-space samples/uva11125/statement.in
check '--check --ignore-space takes any white space' reports 0 Accepted
run sh -c "yes '' | marbles --check - samples/uva11125/statement.in"
check '--check stops endless blank lines at the output limit' \
    rejects_and_fits 'Wrong answer' 'output limit'
run sh -c "yes '' | cat samples/uva11125/statement.out - |
    marbles --check - --ignore-space samples/uva11125/statement.in"
check '--check --ignore-space stops endless blank lines after the answers' \
    rejects_and_fits 'Wrong answer' 'output limit'
check 'endless blank lines after the answers get no right answer marked' stdout_lacks '> 1440'
check 'endless blank lines after the answers get the first of them marked' \
    grep -qx '> (a blank line)' "$tmp/out"
minimal_input uva11125 >"$tmp/minimal"
run marbles --judge "$tmp/minimal" -- sh -c "marbles; yes ''"
check '--judge marks the first of endless blank lines, and no right answer' \
    test "$(grep '^>' "$tmp/out" | tr '\n' '|')" = '> (nothing more)|> (a blank line)|'

no_line_end='The last line end is missing, which diff and --judge do not forgive.'
for ending in '' '\032'; do
    given "0|8|12|174|1234|1440$ending" marbles --check - samples/uva11125/statement.in
    check "--check accepts an output that ends 1440$ending, and says that it has no last line end" \
        reports 0 Accepted "$no_line_end"
done
for ending in '|' '\r' '\r|' '|\032'; do
    given "0|8|12|174|1234|1440$ending" marbles --check - samples/uva11125/statement.in
    check "--check says no more than Accepted of an output that ends 1440$ending" \
        answers 'Accepted: 6 cases, all right.|'
done
mkdir "$tmp/set" && cp "$tmp/minimal" "$tmp/set/1.in" && printf 1 >"$tmp/set/1.out"
run marbles --check "$tmp/set"
check '--check of a folder names an answer file with no last line end' \
    reports 0 Accepted '(1.out has no last line end)'
given '8 CONTEST 4|' boggle --format gcpc2013 --check - samples/gcpc2013/statement.in
check '--check counts the cases that a short output lacks' \
    rejects_and_fits 'Wrong answer: 2 of 3' '> (nothing more)'
given '0|8|12|174|1234|1440|0|' marbles --check - samples/uva11125/statement.in
check '--check says that a long output goes on' rejects_and_fits 'Wrong answer: the output goes on'
run marbles --check /dev/zero samples/uva11125/statement.in
check '--check rejects an endless output' rejects_and_fits 'Wrong answer'
given '2|2 4 4|' marbles --check samples/uva11125/statement.out
check '--check refuses bad input at its position' fails 3 '<stdin>:3:1: query 2'
finish
