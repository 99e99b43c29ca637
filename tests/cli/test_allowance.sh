#!/bin/sh
# The time allowed for the work after a failure, and for a full list. These tests mostly wait, so
# several run at once.
. tests/cli/lib.sh

# Naming its mistake would take half a minute.
started=$(date +%s)
{
    marbles --judge --seed 1 -- sh -c 'sleep 2; echo 5'
    echo "$? $(($(date +%s) - started))" >"$tmp/sleeper.end"
} >"$tmp/sleeper" &

# As with no memo, every query takes a while, and the largest far longer.
{ echo 600 && yes '2 4 4' | head -n 599 && echo '4 7 7 7 7'; } >"$tmp/queries"
marbles --judge --time-limit 1 "$tmp/queries" -- sh -c \
    "cat >'$tmp/copy'; ! grep -q '7 7' '$tmp/copy' || sleep 9; $(flawed uva11125 dawdles) <'$tmp/copy'" >"$tmp/no-memo" &

# It is right, but starts as slowly as Java, and stalls once. Its parts' start-ups add up to seconds.
marbles --generate --seed 1 --cases 2999 >"$tmp/full"
marbles --judge --time-limit 2 "$tmp/full" -- sh -c \
    "sleep 0.3; ! mkdir '$tmp/stalled' 2>/dev/null || sleep 9; marbles" >"$tmp/slow-start" &

# The judge is suspended for longer than it may spend on timing the cases, as soon as it starts on that.
has_run_twice() { [ -e "$tmp/runs" ] && [ "$(wc -l <"$tmp/runs")" -ge 2 ]; }
"$BUILD/solutions/wrapper" job marbles --judge --time-limit 0.3 -- sh -c \
    "echo >>'$tmp/runs'; sleep 0.05; ! grep -q '3 3 4 5' || sleep 9" >"$tmp/out" &
await has_run_twice
kill -s TSTP $! && sleep 6 && kill -s CONT $!
wait $!
status=$?
check 'Ctrl-Z uses up none of the allowance' reports 1 'Time limit exceeded' '  3 3 4 5'
check 'so the slow query is found' grep -qE '^  query 4  +stopped' "$tmp/out"

# A right solution that first waits, if the list is full.
run boggle --format gcpc2013 --judge --kind edge --time-limit 1 -- sh -c \
    "cat >'$tmp/list'; ! grep -qx 299999 '$tmp/list' || sleep 1.1; $(right gcpc2013) '$tmp/list'"
check 'a full word list may take its time' reports 0 Accepted 'A list of full size gets 6 times the limit of 1 s'
check "beside the real judge's limit" stdout_has 'For C and C++, Baekjoon allows 10 s'
check 'and that time is shown' grep -q 'slowest run took [1-9]\.' "$tmp/out"
check 'and it has 29 boards' test "$(grep -cxE '299999|29' "$tmp/list")" -eq 2
run boggle --format gcpc2013 --judge --time-limit 0.1 "$tmp/list" -- sleep 9
check 'but only six times the limit' reports 1 'Time limit exceeded: still running after 0.6 s'

wait
cp "$tmp/no-memo" "$tmp/out"
check 'the last case is always timed' grep -qE '^  query 600  +stopped after' "$tmp/out"
timed=$(sed -n 's/^  queries 1 to \([0-9]*\) .*/\1/p' "$tmp/out")
check 'and those that were not are counted' stdout_has "The other $((599 - ${timed:-600})) were not timed."

cp "$tmp/slow-start" "$tmp/out"
check 'a slow start is counted in runs' grep -qE '^  queries 1 to 2998  .* s, in [0-9]+ runs$' "$tmp/out"
check 'and the whole is run again' stdout_has 'on the same input again, it got Accepted'
check 'so no memo is blamed' stdout_lacks 'no memo'

cp "$tmp/sleeper" "$tmp/out"
read -r status seconds <"$tmp/sleeper.end"
check 'a slow wrong solution' reports 1 'Wrong answer' '> 5'
check 'is reported within the allowance' test "$seconds" -lt 27
check 'and what there was no time to confirm is not claimed' stdout_lacks 'the same on every input'
finish
