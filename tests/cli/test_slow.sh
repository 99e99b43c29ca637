#!/bin/sh
# A time-out is shrunk to an input that is still slow, and reported with its usual causes.
. tests/cli/lib.sh

solution=$BUILD/solutions/boggle

first_cause_is() { sed -n '/^The usual causes/{n;p;}' "$tmp/out" | grep -qF "$1"; }

for search in slow slow-backwards; do
    run boggle --format algospot --judge --seed 1 --kind worst --time-limit 0.02 -- "$solution" algospot "$search"
    check "a $search search times out" reports 1 'Time limit exceeded'
done

# A file is given, so that no easy input is tried first and times out because the machine is busy.
run boggle --format algospot --judge --time-limit 0.02 samples/algospot/worst-one-letter.in -- "$solution" algospot slow
check 'a slow search is shown one case of one word' test "$(grep -cx '  1' "$tmp/out")" -eq 2

# Each hangs on one kind of word or query, with its earlier answers still in its buffer.
while read -r problem lines causes <&3; do
    judge_sh "exec $(flawed "$problem" hangs)" --time-limit 0.1 --save "$tmp/saved"
    check "$problem: a hang gets the problem's own causes" reports 1 'Time limit exceeded' "$causes"
    check "$problem: a hang is shown a smaller input" stdout_has 'A smaller input, which is still running after 0.1'
    check "$problem: a hang is timed beside the smallest input" stdout_has 'The smallest legal input takes 0.'
    check "$problem: a hang may be an endless loop" stdout_has 'a loop that never ends'
    check "$problem: a hang is saved shrunk" test "$(wc -l <"$tmp/saved")" -eq "$lines"
    check "$problem: a hang shows no output, since none is wrong" stdout_lacks 'Your output'
done 3<<'EOF'
uva11283 8 a search that goes on past a wrong letter
algospot 8 no memo of the steps that failed
gcpc2013 14 a search for each word
uva11125 2 a memo that is cleared for each query
EOF

while read -r problem slow_cause <&3; do
    # As after a leftover freopen, when the count that it loops on was never read.
    judge_sh 'echo waiting >&2; exec sleep 9' --time-limit 0.1
    check "$problem: a hang on any input is shown the smallest" reports 1 'Time limit exceeded' 'The smallest legal input, which is still'
    check "$problem: a hang on any input has freopen as its first cause" first_cause_is 'leftover freopen'
    check "$problem: a hang on any input may be a slow start" stdout_has 'a slow start'
    check "$problem: a hang on any input keeps the causes of slowness" stdout_has "$slow_cause"
    check "$problem: a hang on any input shows standard error" shows 'Standard error' '  waiting'

    rm -f "$tmp/warm" && least "$problem" >"$tmp/least"
    judge_sh "[ -e '$tmp/warm' ] || { : >'$tmp/warm'; sleep 9; }; $(right "$problem")" --time-limit 0.4 "$tmp/least"
    check "$problem: one slow first run is not repeatable" reports 1 'Time limit exceeded' 'on the same input again, it got Accepted'
    check "$problem: one slow first run may be a busy machine" stdout_has 'a busy machine'
    check "$problem: one slow first run is not put down to state" stdout_lacks 'not reset'
    check "$problem: one slow first run is not put down to a slow search" stdout_lacks "$slow_cause"
done 3<<'EOF'
uva11283 a search that goes on past a wrong letter
algospot no memo
gcpc2013 a search for each word
uva11125 no memo
EOF

while read -r problem allows <&3; do
    judge_sh 'echo 7; exec sleep 9' --time-limit 0.05
    check "$problem: a time-out gets the real judge's limits, if they are known" test "$(grep allows "$tmp/out")" = "$allows"
done 3<<'EOF'
uva11283
algospot For C and C++, Algospot allows 10 s and 64 MB; here, give --time-limit 10.
gcpc2013 For C and C++, Baekjoon allows 10 s and 512 MB; here, give --time-limit 10.
uva11125
EOF

run boggle --judge --kind worst --time-limit 0.05 -- sleep 9
check 'a time-out on --kind worst says what that means for the real judge' reports 1 'Time limit exceeded' 'UVa is not known to need'
finish
