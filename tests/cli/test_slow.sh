#!/bin/sh
# --judge on solutions that are too slow, or that hang.
. tests/cli/lib.sh

solution=$BUILD/solutions/boggle

for search in slow slow-backwards; do
    run boggle --format algospot --judge --seed 1 --kind worst --time-limit 0.05 --save "$tmp/saved" -- \
        "$solution" algospot "$search"
    check "a $search search" reports 1 'Time limit exceeded' 'on an input of 1 case'
    check "a $search search needs one word" test "$(wc -l <"$tmp/saved")" -eq 8
done

# Each hangs on one kind of word or query, with its earlier answers still in its buffer.
while read -r problem lines <&3; do
    case $problem in
    uva11125) set -- "$BUILD/solutions/marbles" ;;
    *) set -- "$solution" "$problem" ;;
    esac
    run solver "$problem" --judge --seed 1 --time-limit 0.5 --save "$tmp/saved" -- "$@" hangs
    check "$problem: a hang" reports 1 'Time limit exceeded' 'is slow alone'
    check "$problem: is shrunk" test "$(wc -l <"$tmp/saved")" -eq "$lines"
    check "$problem: and blames no case for lost output" marks_no_line
done 3<<'EOF'
uva11283 8
algospot 8
gcpc2013 14
uva11125 2
EOF

# The judge has 3.5 s to find the slow case, and is suspended for longer as soon as it starts on that.
"$BUILD/solutions/wrapper" job marbles --judge --time-limit 0.2 -- sh -c \
    "echo >>'$tmp/runs'; sleep 9" >"$tmp/out" &
has_run_twice() { [ -e "$tmp/runs" ] && [ "$(wc -l <"$tmp/runs")" -ge 2 ]; }
await has_run_twice
kill -s TSTP $! && sleep 3.6 && kill -s CONT $!
wait $!
status=$?
check 'Ctrl-Z does not use up the time for shrinking' reports 1 'Time limit exceeded' 'is slow alone'

# Each case takes 20 ms, or each query builds the memo again.
while read -r problem cases mistake <&3; do
    solver "$problem" --generate --seed 1 --cases "$cases" >"$tmp/many"
    judge_sh "$(flawed "$problem" "$mistake")" --time-limit 0.4 "$tmp/many"
    check "$problem: many quick cases" reports 1 'Time limit exceeded' 'The time is in their number'
    case $problem in
    algospot) check 'what Algospot allows' stdout_has 'Algospot allows 10 s' ;;
    gcpc2013) check 'what Baekjoon allows' stdout_has 'Baekjoon allows 10 s' ;;
    esac
done 3<<'EOF'
uva11283 29 dawdles
algospot 29 dawdles
gcpc2013 29 dawdles
uva11125 2999 memo-per-query
EOF

# It hangs on any input that has both of these queries.
problem=uva11125
printf '5\n2 3 3\n2 4 4\n2 5 5\n2 6 6\n2 7 7\n' >"$tmp/five"
judge_sh "[ \$(grep -cE '4 4|7 7') -lt 2 ] || sleep 9" --time-limit 0.3 "$tmp/five"
check 'a hang that needs two cases' reports 1 'Time limit exceeded' 'slow only together'
check 'shows those two' shows Input '  2|  2 4 4|  2 7 7'

# on_full_list SECONDS LIMIT: a right solution that first waits that long, if the list is full.
on_full_list() {
    run boggle --format gcpc2013 --judge --kind edge --time-limit "$2" -- sh -c \
        "cat >'$tmp/copy'; ! grep -qx 299999 '$tmp/copy' || sleep $1; '$BUILD/plain/gcpc2013' <'$tmp/copy'"
}

on_full_list 1.1 1
check 'a full word list may take its time' reports 0 Accepted
check 'and that time is shown' grep -q 'slowest run took [1-9]\.' "$tmp/out"
check 'and it has 29 boards' test "$(grep -cxE '299999|29' "$tmp/copy")" -eq 2
on_full_list 60 0.3
check 'but only six times the limit' reports 1 'Time limit exceeded: still running after 1.8 s'
finish
