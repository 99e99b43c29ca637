#!/bin/sh
# --judge forgives the white space that a problem's real judge is known to forgive.
# --check does not.
. tests/cli/lib.sh

# spoiler FAULT: prints a filter that gives right answers that fault.
spoiler() {
    # shellcheck disable=SC2016 # the filter expands it
    case $1 in
    no-last-line-end) echo 'printf %s "$(cat)"' ;;
    blank-last-line) echo 'cat; echo' ;;
    spaces-at-line-ends) echo "sed 's/\$/ /'" ;;
    space-inside-a-word) echo "sed 's/[A-Z][A-Za-z]/& /'" ;;
    esac
}

forgiven="A run's white space was not exact, so diff would object."

while read -r problem fault verdict <&3; do
    solution="$(reference_command "$problem") | { $(spoiler "$fault"); }"
    sample=samples/$problem/statement.in
    judge_sh "$solution" "$sample"
    if [ "$verdict" = Accepted ]; then
        check "$problem: $fault is accepted, and the report says so" reports 0 Accepted "$forgiven"
    else
        check "$problem: $fault is a presentation error" rejects_and_fits 'Presentation error'
    fi
    [ "$fault" != no-last-line-end ] || continue # which --check takes for an editor's doing
    sh -c "$solution" <"$sample" >"$tmp/output"
    run solver "$problem" --check "$tmp/output" "$sample"
    check "$problem: --check does not forgive $fault" rejects_and_fits 'Presentation error'
done 3<<'EOF'
uva11283 no-last-line-end    Presentation
uva11283 blank-last-line     Presentation
uva11283 spaces-at-line-ends Presentation
uva11125 no-last-line-end    Presentation
uva11125 blank-last-line     Presentation
uva11125 spaces-at-line-ends Presentation
algospot no-last-line-end    Accepted
algospot blank-last-line     Presentation
algospot spaces-at-line-ends Presentation
algospot space-inside-a-word Presentation
gcpc2013 no-last-line-end    Accepted
gcpc2013 blank-last-line     Accepted
gcpc2013 spaces-at-line-ends Accepted
gcpc2013 space-inside-a-word Presentation
EOF

problem=gcpc2013
reference=$(reference_command $problem)
judge_sh "$reference; echo"
check 'gcpc2013: a blank last line is accepted on generated inputs' reports 0 Accepted "$forgiven"
check 'gcpc2013: Accepted says what Kattis forgives' stdout_has 'Kattis forgives any white space'
judge_sh "$reference; echo" samples/$problem
check 'gcpc2013: a set that needed forgiving says so' reports 0 'Accepted: all' "$forgiven"
judge_sh "$reference" samples/$problem
check 'gcpc2013: exact white space is accepted' reports 0 Accepted
check 'gcpc2013: exact white space gets no word on diff' stdout_lacks "$forgiven"

problem=algospot
reference=$(reference_command $problem)
judge_sh "$reference; echo"
check 'algospot: a presentation error says what Algospot forgives' \
    rejects_and_fits 'Presentation error' 'Algospot forgives a missing last line end'
check 'algospot: the report says what is not known' stdout_has 'forgives more is not confirmed'
judge_sh "$reference | tr -d '\n'"
check 'answers that run together are shown run together' \
    grep -qE '^> [A-Z]+_(YES|NO)[A-Z]+_(YES|NO)$' "$tmp/out"
judge_sh "printf %s \"\$($reference | paste -s -d ' ' -)\""
check 'answers with only spaces between are shown on one line' \
    grep -qE '^> [A-Z]+_(YES|NO)_[A-Z]+_(YES|NO)$' "$tmp/out"
minimal_input algospot >"$tmp/minimal"
given 'A NO' boggle --format algospot --check - "$tmp/minimal"
check 'algospot: --check says that only diff wants the last line end' \
    reports 0 Accepted 'which diff does not forgive.'

problem=uva11283
judge_sh "boggle | sed 's/#/# /; s/:/ :/'"
check 'a space inside an item is a presentation error' rejects_and_fits 'Presentation error'
check 'a space inside an item is not sent to --ignore-space' stdout_lacks '--ignore-space'
judge_sh "printf %s \"\$(boggle | sed '3,\$s/#/# /')\""
check 'the worst spacing is shown, though the sample lacks only a line end' stdout_has '#_3'
finish
