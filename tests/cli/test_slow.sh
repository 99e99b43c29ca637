#!/bin/sh
# A time-out is shrunk to an input that is still slow, and gets the causes of one observation.
# Wherever a run must finish, or must print before it hangs, it has half a second or more.
. tests/cli/lib.sh

solution=$BUILD/solutions/boggle
slow_language='a slow language or a busy machine; --time-limit gives more time'
last_causes="a loop that never ends|$slow_language|"

for search in slow slow-backwards; do
    run boggle --format algospot --judge --seed 1 --kind worst --time-limit 0.02 -- \
        "$solution" algospot "$search"
    check "a $search search times out" rejects_and_fits 'Time limit exceeded'
done

# hangs_on PROBLEM INPUT SHRUNK_LINES CAUSES: the solution hangs on a word of 8 letters or on 6
# marbles, with its earlier answers still in its buffer.
hangs_on() {
    problem=$1 input=$2 lines=$3 causes=$4
    echo "$input" >"$tmp/input"
    judge_sh "exec $(flawed "$problem" hangs)" --time-limit 0.5 --save "$tmp/saved" "$tmp/input"
    check "$problem: a hang on one item is shown a part of its input" \
        rejects_and_fits 'Time limit exceeded' \
        ' s, and this part of that input is still running after 0.5 s:'
    check "$problem: a hang on one item gets the problem's own causes, and then the others" \
        causes_are "$causes|$last_causes"
    check "$problem: a hang on one item is told its start-up" grep -q '^It starts in 0\.' "$tmp/out"
    check "$problem: a hang on one item shows both outputs" \
        shows 'Your output' \
        '  (nothing)|  (a program that is killed loses the output that it has buffered)'
    check "$problem: a hang on one item is saved shrunk" test "$(wc -l <"$tmp/saved")" -eq "$lines"
    check "$problem: a saved input that is the one shown is called the smallest" \
        stdout_has 'The smallest input that got this verdict is saved in'
}

hangs_on uva11283 '2 XXXX XXXX XXXX XXXX 1 AAA XXXX XXXX XXXX XXXX 1 AAAAAAAA' 8 \
    'a search that goes on past a wrong letter*|*any DFS without pruning'
hangs_on algospot '1 XXXXX XXXXX XXXXX XXXXX XXXXX 2 A AAAAAAAA' 8 \
    'no memo of the steps that failed'
hangs_on gcpc2013 '3 A B AAAAAAAA 2 AXXX XXXX XXXX XXXX AXXX XXXX XXXX XXXX' 14 \
    'a search for each word*|a search that goes on*|a trie that*'
hangs_on uva11125 '2 1 0 1 6' 2 'no memo|a memo that is cleared for each query'

problem=uva11283
judge_sh 'grep -q FNEI && exec sleep 9; echo 7' --time-limit 0.5
check 'a time-out on ordinary generated inputs is not put down to a lack of pruning' \
    causes_are "a search that goes on past*|$last_causes"

for problem in uva11283 uva11125; do
    # The smallest legal input has one word of 3 letters on its board, or no marbles.
    case $problem in
    uva11283) smallest_answer='Score for Boggle game #1: 1' ;;
    uva11125) smallest_answer=1 ;;
    esac
    rm -f "$tmp/runs"
    judge_sh "echo >>'$tmp/runs'; echo waiting >&2; exec sleep 9" --time-limit 0.5
    check "$problem: a hang on any input is shown the smallest" \
        rejects_and_fits 'Time limit exceeded' \
        'The smallest legal input is still running after 0.5 s too:'
    check "$problem: a hang on any input gets three causes, the loop first" \
        causes_are 'a loop that never ends*|a file opened*|a slow start*|'
    check "$problem: a hang on any input is reported after two runs" \
        test "$(wc -l <"$tmp/runs")" -eq 2
    check "$problem: a hang on any input shows standard error" shows 'Standard error' '  waiting'

    judge_sh "$(reference_command "$problem"); exec sleep 9" --time-limit 0.5
    check "$problem: a hang after the right answers says so" \
        rejects_and_fits 'Time limit exceeded' 'it printed every right answer, and did not end'
    check "$problem: a hang after the right answers shows them" \
        shows 'Your output' "  $smallest_answer"
    check "$problem: a hang after the right answers gets only its own causes" \
        causes_are 'a loop that goes on after the last case*|a thread*|'

    rm -f "$tmp/warm" && minimal_input "$problem" >"$tmp/minimal"
    judge_sh "[ -e '$tmp/warm' ] || { : >'$tmp/warm'; sleep 9; }; $(reference_command "$problem")" \
        --time-limit 0.5 "$tmp/minimal"
    check "$problem: one slow first run is not repeatable" \
        rejects_and_fits 'Time limit exceeded' 'on the same input again, it got Accepted'
    check "$problem: an input that was not shrunk is called that input" \
        stdout_has ' s, and that whole input, run again, takes 0.'
    check "$problem: one slow first run gets a busy machine, and then the causes of chance" \
        causes_are 'a busy machine|a variable*|the order*|the clock*|'
done

while read -r problem allows <&3; do
    judge_sh 'exec sleep 9' --time-limit 0.05
    check "$problem: a sleep past the limit times out" rejects_and_fits 'Time limit exceeded'
    check "$problem: a time-out gets the real judge's limits, if they are known" \
        test "$(grep allow "$tmp/out")" = "$allows"
done 3<<'EOF'
uva11283
algospot For C and C++, Algospot allows 10 s and 64 MB; here, give --time-limit 10.
gcpc2013 For C and C++, Baekjoon allowed 10 s and 512 MB; here, give --time-limit 10.
uva11125
EOF

run boggle --judge --kind worst --time-limit 0.05 -- sleep 9
check 'a time-out on --kind worst says what that means for the real judge' \
    rejects_and_fits 'Time limit exceeded' 'UVa is not known to need'
finish
