#!/bin/sh
# Time-outs that take several cases, or come and go.
. tests/cli/lib.sh

# shows_slow TEXT: the input under the title that gives its time is the text.
shows_slow() { shows "$(sed -n 's/^\(It starts in .*\):$/\1/p' "$tmp/out")" "$1"; }

problem=uva11125
{ echo 102 && yes '1 0' | head -n 102; } >"$tmp/many"
judge --time-limit 0.5 "$tmp/many" -- "$BUILD/solutions/marbles" hangs-after-100
check 'a hang from query 101 on is shrunk to 101 queries' \
    rejects_and_fits 'Time limit exceeded' '(101 queries in 102 lines, too many to show)'
check 'the outputs of an input that is too long to show are left out' stdout_lacks 'Your output'

printf '1\n1 6\n' >"$tmp/one"
judge_sh "sleep 0.1; exec $(flawed $problem hangs)" --time-limit 0.8 "$tmp/one"
check 'a slow start on an input that cannot be shrunk is told of that input' \
    stdout_has ' s, and that whole input is still running after 0.8 s:'

# Each query of sevens takes 0.2 s.
printf '5\n2 7 7\n2 7 7\n2 7 7\n2 7 7\n2 7 7\n' >"$tmp/five"
judge_sh "cat >'$tmp/copy'; grep '7 7' '$tmp/copy' | while read -r _; do sleep 0.2; done
    marbles '$tmp/copy'" \
    --time-limit 0.9 --save "$tmp/saved" "$tmp/five"
check 'cases that are each slow get the causes of slowness' \
    rejects_and_fits 'Time limit exceeded' 'no memo'
check 'a right solution that is slow is told of --time-limit' \
    causes_are 'no memo|a memo*|a slow language or a busy machine; --time-limit*|'
check 'a shrunk input that finishes shows its right output unmarked' marks_no_line
check 'cases that are each slow are shrunk, and timed to their end' \
    stdout_has ', and this part of that input takes 0.'
check 'cases that are each slow are not said to fail together' stdout_lacks together
check 'a shrunk input that finishes is no endless loop' stdout_lacks 'never ends'
check 'a shrunk input that finishes is not saved in place of the time-out' \
    cmp -s "$tmp/saved" "$tmp/five"
check 'a saved input that is not the one shown is said to be another' \
    stdout_has 'The input shown was not seen to time out, so the one of 5 queries is saved in'

# It hangs on any input that has both of these queries.
printf '5\n2 3 3\n2 4 4\n2 5 5\n2 6 6\n2 7 7\n' >"$tmp/five"
judge_sh "cat >'$tmp/copy'; grep -q '2 4 4' '$tmp/copy' && grep -q '7 7' '$tmp/copy' && sleep 9
    marbles '$tmp/copy'" --time-limit 0.8 "$tmp/five"
check 'a hang that needs two cases gets the causes of shared state' \
    rejects_and_fits 'Time limit exceeded' 'a memo key that two states share'
check 'a hang that needs two cases shows those two' shows_slow '  2|  2 4 4|  2 7 7'
check 'a hang that needs two cases is not put down to a missing memo' stdout_lacks 'no memo'

# Its first two runs on a query of sevens are slow, and no later one is.
judge_sh "if grep -q '7 7' && { mkdir '$tmp/1' || mkdir '$tmp/2'; } 2>/dev/null; then sleep 9; fi
    echo 7" --time-limit 0.8 "$tmp/five"
check 'a shrunk input that is no longer slow is not repeatable' \
    rejects_and_fits 'Time limit exceeded' 'not repeatable'
check "a time-out's report gives the verdicts of other inputs" \
    stdout_has 'On another input, it got Wrong answer'
finish
